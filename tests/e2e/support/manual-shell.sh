# Lets the manual's shell lines run unattended. PROGRAM names the real program.
set -euo pipefail

# A server is stopped once it has greeted, and a game is played in plain text until its input ends.
labyrinth() {
  case ${1:-serve} in
    serve)
      rm -f greeting && mkfifo greeting
      "$PROGRAM" serve "${@:2}" --listen 127.0.0.1:0 >greeting &
      { grep -qm1 http && kill $! && cat >/dev/null; } <greeting
      wait $!
      ;;
    play) "$PROGRAM" "$@" --plain <<<$'1\nWren\n1' ;;
    *) "$PROGRAM" "$@" ;;
  esac
}

curl() { command curl --fail --silent --show-error "$@"; }
