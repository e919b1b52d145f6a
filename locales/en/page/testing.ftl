### A file's boards with their answers, a program's output, and the set of tests.

## A file of many boards

batch-differs-here = Your output differs here
# The judge's word, and what the program printed.
batch-difference = { $word }, yours { $printed }
batch-earlier =
    { $list ->
        [all] Earlier boards
       *[differing] Earlier differences
    }
batch-later =
    { $list ->
        [all] Later boards
       *[differing] Later differences
    }
batch-kept-back = Comparing would give the answers away. Show the answer to compare.
batch-output = Your program’s output
batch-paste-output = Paste your program’s output to compare.
batch-comparing = Comparing
batch-copied = Copied the judge’s output.
batch-answering = Answering
batch-copy = Copy the output
batch-answer-rest = Answer the rest
batch-close-list = Close the list
batch-previous = Previous board
batch-next = Next board
batch-close = Close
batch-board-of = Board { $number } of { $total }

## The set of tests

test-set-option = { $name }: { $about }
test-set-test = Test
test-set-open = Open
test-set-copy-input = Copy input
test-set-copy-answers = Copy answers
test-set-copied-input = Copied the input of test { $name }.
test-set-copied-answers = Copied the answers to test { $name }.
test-set-save = Save all { $count }
test-set-advice = Open a test, run your program on its input, and paste the output on this page. To try thousands and get the smallest that fails, run this command:
test-set-making = Making the tests
