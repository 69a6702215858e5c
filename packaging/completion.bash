# Completion for bash, and for zsh after `autoload -U bashcompinit && bashcompinit`. It reads the
# program's own --help, and falls back on file names.
_labyrinth() {
  local command=("${COMP_WORDS[0]}") typed=${COMP_WORDS[COMP_CWORD]} help names word
  help=$("${command[@]}" --help 2>/dev/null)
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}" ""; do
    names=$(sed -n '/^Subcommands:/,$s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$help")
    [[ -n $word ]] && grep -qxF -- "$word" <<<"$names" || continue
    command+=("$word")
    help=$("${command[@]}" --help 2>/dev/null)
  done
  [[ $typed == -* ]] && names=$(grep -oE '^  (-[a-z],)?--[a-z-]+' <<<"$help" | grep -o -- '--.*')
  COMPREPLY=($(compgen -W "$names" -- "$typed"))
}
complete -o default -F _labyrinth labyrinth
