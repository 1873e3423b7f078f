settings-size = Text size
settings-full-screen = Full screen (F11)
size-small = Small
size-normal = Normal
size-large = Large

keys = Keys
keys-anywhere = Anywhere
keys-anywhere-list =
    Tab, Enter | Go to a button; press it
    Esc | Close what is open; go back
    Alt + ← | Back
    F1 | This page
    F11 | Full screen
keys-board = At the table
keys-board-list =
    Arrows | Move the cursor
    Enter, Space | Pick up; put down
    Esc | Put back
    G | Ready, after deploying
    M | Mark the piece
    R | Order of ranks
    Page Up, Down | Look back
    H | Hint
    P | Pause
keys-replay = In a replay
keys-replay-list =
    Space | Play; pause
    ← →, wheel | One move
    ↑ ↓ | One fight
    Home, End | Start; end
    F | Turn the board
    Right click, drag | Circle; arrow
keys-studio = Layouts and lessons
keys-studio-list =
    Ctrl + Z, Y | Undo; redo
    Ctrl + S | Save
    Ctrl + V | Paste layouts
    Delete | Take the piece off
    N | Next lesson or puzzle

crash-unknown = Siguo has run into a fault and has to close. Your game is saved: start Siguo again to go on with it.
crash-graphics = Siguo found no graphics driver that it can use. It needs Vulkan, DirectX 12, Metal or OpenGL 3.3. Please install or update the driver; on Linux, that is Mesa.
crash-library = Siguo cannot open its window, because the system library { $library } is missing. Please install it.
crash-display = Siguo cannot open its window, because it found no desktop. On Linux it needs X11 or Wayland.
crash-log = The details are in { $file }
crash-last-time = Siguo closed last time because of a fault. Any game was saved.
crash-device = The graphics card stopped answering, so Siguo has to close. Your game is saved: start Siguo again to go on with it.
settings-size-no-room = Large text needs a larger window: in this one the buttons would no longer fit.
