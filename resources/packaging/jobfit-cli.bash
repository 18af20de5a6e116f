# Bash completion for jobfit-cli. The program itself is asked for its verbs, options, clusters and workloads.
# shellcheck shell=bash
_jobfit_cli() {
    local program=$1 word=$2 previous=$3 verb=${COMP_WORDS[1]} choices=
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help | awk '/^  [a-z]/ { print $1 }')
    elif [[ $word == -* ]]; then
        choices=$("$program" "$verb" --help 2>/dev/null | grep -oP '^  (-\w, )?\K--[\w-]+')
    elif [[ $previous == --cluster || $previous == cluster ]]; then
        choices="detect $("$program" cluster 2>/dev/null | cut -d ' ' -f 1)"
    elif [[ $previous == --workload || $previous == recipes ]]; then
        choices=$("$program" recipes 2>/dev/null | cut -d ' ' -f 1)
    fi
    # compgen would expand the words, and a profile's file can have any name.
    local choice
    COMPREPLY=()
    while read -r choice; do
        [[ -z $choice || $choice != "$word"* ]] || COMPREPLY+=("$choice")
    done <<<"${choices// /$'\n'}"
}
complete -o default -F _jobfit_cli jobfit-cli
