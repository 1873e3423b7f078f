layout-none = No layout was found. A typed one has six rows, of 5, 3, 4, 3, 5 and 5 pieces
layout-none-in-encoding = No layout was found in the text, read as { $encoding }. If it is in another encoding, such as UTF-16 without a byte order mark, save it as UTF-8
layout-none-in-folder = The folder holds no layouts
layout-is-replay = This is a replay, not a layout
layout-document = This is a PDF, Word or other packed file. Open it, copy the text out, and paste that or save it as .txt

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
layout-unclear-name = "Major General" is ambiguous here: it may be one piece, or a Major and a General. Put commas between the pieces
layout-unclear-split = { $cause }. The split from the next layout is ambiguous, so the slip may be that one's. Check both, or put a wider gap between them
layout-missing = { $cause }. Missing: { $ranks }
layout-and = { $list }, { $next }

layout-convert-extension = The name must end in .ron, .jql or .txt
layout-convert-many = This kind of file holds one layout, but { $count } were found. Convert to .txt to keep them all
layout-convert-unwritten = Nothing was written
layout-too-many-bad = It holds more than { $limit } faulty layouts, so it was not read
