### Putting phrases and sentences together.

error-at-place = line { $line }, column { $column }: { $reason }
join-sentences = { $first } { $second }
join-none = none
join-one = { $item }
join-comma = { $first }, { $next }
join-and = { $first } and { $last }
join-semicolon = { $first }; { $next }
join-nothing = { "" }
# What stands between the thousands of a number, as in 12,988,816.
join-thousands = ,
