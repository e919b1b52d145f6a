### What the site keeps in the browser, and the progress file.

storage-full = The browser’s storage is full, so your latest work will not be kept after you leave. Export it, or make room by removing large boards and pictures from Recent.
storage-blocked = The browser’s storage is blocked, so your changes may not be kept after you leave.
storage-parted = This game was also played somewhere else. Both copies are under Recent.
storage-unreadable =
    { $part ->
        [board] Your saved board could not be opened, and has been kept as it is: { $cause }
        [lesson] Your saved lesson could not be opened, and has been kept as it is: { $cause }
        [sheet] Your saved worksheet could not be opened, and has been kept as it is: { $cause }
        [ladder] Your saved progress could not be opened, and has been kept as it is: { $cause }
       *[work] Your saved game could not be opened, and has been kept as it is: { $cause }
    }

## $work is a list of the four counts below, such as “1 solved level and 3 boards”.

progress-title = Your progress
progress-held = This browser holds { $work }.
progress-none = This browser holds no work yet.
progress-advice = Browsers can clear what a site has stored: Safari does after a week without a visit. A file keeps it safe, and takes it to another device. Importing one adds to what is here.
progress-export = Export to a file
progress-import = Import a file…
progress-not-exported = Your progress could not be exported. { $cause }
progress-delete = Delete everything…
progress-delete-cancel = Keep everything
progress-delete-warning = This deletes all of your work from this browser, and cannot be undone.
progress-delete-confirm = Delete it all
progress-levels =
    { $count ->
        [one] 1 solved level
       *[other] { $count } solved levels
    }
progress-dailies =
    { $count ->
        [one] 1 daily puzzle
       *[other] { $count } daily puzzles
    }
progress-boards =
    { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
progress-sheets =
    { $count ->
        [one] 1 worksheet
       *[other] { $count } worksheets
    }
progress-lessons =
    { $count ->
        [one] 1 board of a lesson
       *[other] { $count } boards of the lessons
    }
progress-nothing-new = Nothing was imported, because this browser already has everything in that file.
# $parted counts the pieces that differ from another copy.
progress-imported =
    Imported { $work }.{ $hasBoards ->
        [yes] {" "}The boards are under Recent.
       *[no] {""}
    }{ $parted ->
        [0] {""}
        [one] {" "}One differs from another copy of it, so both are kept.
       *[other] {" "}{ $parted } differ from other copies of them, so all are kept.
    }{ $isStored ->
        [yes] {""}
       *[no] {" "}The browser could not store all of it, so keep the file.
    }

## Why a file cannot be imported. Each ends a sentence, after a colon.

progress-not-json = it is damaged, or was cut off.
# $place is a path into the file, such as “work.3.name”.
progress-damaged-at = it is damaged, at { $place }.
