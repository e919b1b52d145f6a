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
test-set-steps = Copy a test's input, run your program on it, and paste what it prints below.
test-set-output = Your program’s output for test { $name }
test-set-next = Next test
# $word is the judge's word, and $printed is what the program printed.
test-set-difference = Board { $number }: { $word }, yours { $printed }
test-set-tally = Passed: { $passed }. Failed: { $failed }. Not tried: { $left }.
test-set-clear = Clear the tally
test-set-command = To try thousands of inputs and get the smallest that fails, run this command:
test-set-making = Making the tests
