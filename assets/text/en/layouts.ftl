layout-none = No layout was found. A typed one has six rows, of 5, 3, 4, 3, 5 and 5 pieces
layout-none-in-folder = The folder holds no layouts
layout-is-replay = This is a replay, not a layout
layout-lianzhong = Lianzhong's files (.jqs layouts and .JQH replays) are not supported

layout-at-line = Line { $line }: { $cause }
layout-at-line-beside = Line { $line }, layout { $number } from the left: { $cause }
layout-at-cell = Row { $row }, column { $column }: { $cause }
layout-row-length = Row { $row } has { $found } { $found ->
        [one] piece
       *[other] pieces
    }, but needs { $needed }
layout-row-count = A layout has six rows, but { $found } { $found ->
        [one] was
       *[other] were
    } found
layout-piece-count = A layout has 25 pieces, but { $found } were found
layout-unknown-sign = "{ $sign }" is not a piece
layout-unknown-code = No piece has the code { $code }
layout-cut = The file is cut short before row { $row } is complete
layout-missing = { $cause }. Missing: { $ranks }
layout-and = { $list }, { $next }

layout-convert-extension = The name must end in .ron, .jql or .txt
layout-convert-many = This kind of file holds one layout, but { $count } were found. Convert to .txt to keep them all
layout-convert-unwritten = Nothing was written
layout-too-many-bad = It holds more than { $limit } faulty layouts, so it was not read
