# shellcheck shell=bash
# Bash completion for judge. Commands, options and problems are read from the program's own help.
_judge() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=
  if ((COMP_CWORD == 1)); then
    choices=$("$1" --help | sed -n '/^Usage/,/^PROBLEM/s/^  \([a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-. \[ \)\?\(--[a-z-]*\).*/\2/p')
  elif [[ $3 == --format ]]; then
    choices="kattis testlib"
  elif [[ $3 == --keep ]]; then
    choices="failures all none"
  elif ((COMP_CWORD == 2)) && [[ $3 != report ]]; then
    choices=$("$1" --help | sed -n 's/^PROBLEM is \(.*\) or .*/\1/p' | tr -d ,)
  fi
  # With no match, bash goes on to complete a file name.
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _judge judge
