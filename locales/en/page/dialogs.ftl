### The dialogs that embed a board and that save a figure.

embed-mode = Readers can
embed-play = Play
embed-edit = Edit
embed-view = Only look
embed-answer = Answer
embed-answer-usual = Follows mode
embed-answer-hidden = Starts hidden
embed-controls = Controls
embed-controls-usual = Undo, hints
embed-controls-explore = Also Explore
embed-controls-all = Everything
embed-controls-none = None
embed-theme = Theme
embed-theme-auto = Automatic
embed-theme-light = Light
embed-theme-dark = Dark
embed-title = Embed this board
embed-too-large = This board is too large to embed.
embed-tag = Tag
embed-iframe = Iframe
embed-copy = Copy the code
embed-kind = Kind of code
embed-code = Code to embed
embed-copied = Copied the code.
embed-frame-title = { $puzzle } puzzle
embed-advice-frame = This address works only on your computer. Publish the site first, and embed from there.
embed-fence = Markdown
# The files’ names stay as they are.
embed-advice-fence =
    { $isOnDisk ->
        [yes] Unpack <code>gridproof.zip</code>, from Gridproof’s <code>dist</code> folder, into your site, and load <code>gridproof/gridproof-auto.js</code> on every page.
       *[no] Unpack <link>gridproof.zip</link> into your site, and load <code>gridproof/gridproof-auto.js</code> on every page.
    }
embed-advice-tag =
    { $isOnDisk ->
        [yes] Put <code>gridproof.js</code>, from Gridproof’s <code>dist</code> folder, beside your page.
       *[no] Put <link>gridproof.js</link>, from the site’s folder, beside your page.
    }
figure-dialog-shows = Shows
figure-dialog-screen = What is on screen
figure-dialog-board = The bare board
figure-dialog-answer = The answer
figure-dialog-colours = Colours
figure-dialog-light = Light
figure-dialog-dark = Dark
figure-dialog-print = Black and white
figure-dialog-rulers = Row and column labels
figure-dialog-shown = Shown
figure-dialog-hidden = Hidden
figure-dialog-chequer = Chequer
figure-dialog-title = Save a figure
# $marks is an example of the marks’ syntax. It ends in a label, whose text follows.
figure-dialog-example = { $marks } Here
figure-dialog-save = Save { $format }
figure-dialog-copy = Copy { $format }
figure-dialog-marks = Your own marks
figure-dialog-drawing = Drawing…
figure-dialog-copied = Copied the { $format }.
