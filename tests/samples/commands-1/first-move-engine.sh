# The engine of docs/engine.md, which also keeps what it is told in told-SEAT.txt.
log=told-$$.txt
while read -r word rest; do
    echo "$word${rest:+ $rest}" >>"$log"
    case $word in
    siguo) echo ready first-move ;;
    game) seat=${rest#*seat=} && mv "$log" "told-${seat%% *}.txt" && log=told-${seat%% *}.txt ;;
    go) set -- ${rest#*moves }; echo "move $1" ;;
    esac
done
