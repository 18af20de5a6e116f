#include "core/script/sbatch_option.h"

#include "core/script/quoting.h"

namespace jobfit {
namespace {

using enum ValueKind;

// clang-format off
constexpr auto options = std::to_array<OptionSpec>({
    {u"account", Text, 'A'}, {u"acctg-freq"}, {u"array", Array, 'a'}, {u"autocomplete", Text, 0, u"23.02"},
    {u"batch"}, {u"bb"}, {u"bbf"}, {u"begin", Text, 'b'}, {u"chdir", Text, 'D'}, {u"cluster"},
    {u"cluster-constraint"}, {u"clusters", Text, 'M'}, {u"comment"},
    {u"constraint", Text, 'C'}, {u"container"}, {u"container-id", Text, 0, u"23.02"}, {u"context"},
    {u"contiguous", None}, {u"core-spec", Text, 'S'}, {u"cores-per-socket", Count}, {u"cpu-freq"},
    {u"cpus-per-gpu", Count}, {u"cpus-per-task", Count, 'c'}, {u"deadline"}, {u"delay-boot"},
    {u"dependency", Text, 'd'}, {u"distribution", Distribution, 'm'}, {u"error", Text, 'e'}, {u"exclude", Text, 'x'},
    {u"exclusive", Sharing}, {u"export"}, {u"export-file"}, {u"extra", Text, 0, u"23.02"},
    {u"extra-node-info", Text, 'B'}, {u"get-user-env", OptionalText}, {u"gid"}, {u"gpu-bind"}, {u"gpu-freq"},
    {u"gpus", Gpus, 'G'}, {u"gpus-per-node", Gpus}, {u"gpus-per-socket", Gpus}, {u"gpus-per-task", Gpus},
    {u"gres", Gres}, {u"gres-flags"}, {u"help", None, 'h'}, {u"hint", Hint}, {u"hold", None, 'H'},
    {u"ignore-pbs", None}, {u"input", Text, 'i'}, {u"job-name", Text, 'J'}, {u"kill-on-invalid-dep"},
    {u"licenses", Text, 'L'}, {u"mail-type", MailType}, {u"mail-user"}, {u"mcs-label"}, {u"mem", Size},
    {u"mem-bind"}, {u"mem-per-cpu", Size}, {u"mem-per-gpu", Size}, {u"mincpus", Count}, {u"network"},
    {u"nice", OptionalText}, {u"no-kill", OptionalText, 'k'}, {u"no-requeue", None}, {u"nodefile", Text, 'F'},
    {u"nodelist", Text, 'w'}, {u"nodes", Nodes, 'N'}, {u"ntasks", Count, 'n'}, {u"ntasks-per-core", Count},
    {u"ntasks-per-gpu", Count}, {u"ntasks-per-node", Count}, {u"ntasks-per-socket", Count},
    {u"ntasks-per-tres", Count}, {u"oom-kill-step", OptionalText, 0, u"24.11"}, {u"open-mode", OpenMode},
    {u"output", Text, 'o'}, {u"overcommit", None, 'O'}, {u"oversubscribe", None, 's'}, {u"parsable", None},
    {u"partition", Text, 'p'}, {u"power"}, {u"prefer"}, {u"priority"}, {u"profile"}, {u"propagate", OptionalText},
    {u"qos", Text, 'q'}, {u"quiet", None, 'Q'}, {u"reboot", None}, {u"requeue", None}, {u"reservation"},
    {u"resv-ports", OptionalText, 0, u"24.05"}, {u"segment", Text, 0, u"24.05"},
    {u"signal", Signal}, {u"sockets-per-node", Count}, {u"spread-job", None},
    {u"stepmgr", None, 0, u"24.05"}, {u"switches"},
    {u"tasks-per-node", Count}, {u"test-only", None}, {u"thread-spec"}, {u"threads-per-core", Count},
    {u"time", Time, 't'}, {u"time-min", Time}, {u"tmp", Size}, {u"tres-bind", Text, 0, u"23.11"},
    {u"tres-per-task", Text, 0, u"23.02"}, {u"uid"}, {u"usage", None}, {u"use-min-nodes", None},
    {u"verbose", None, 'v'}, {u"version", None, 'V'}, {u"wait", None, 'W'}, {u"wait-all-nodes"}, {u"wckey"},
    {u"wrap"},
});
// clang-format on

} // namespace

std::span<const OptionSpec> sbatchOptions() {
    return options;
}

QString optionText(SbatchOption option, const QString& value) {
    return "--" + idOf(option) + (value.isEmpty() ? value : '=' + directiveWord(value));
}

QString directive(SbatchOption option, const QString& value) {
    return "#SBATCH " + optionText(option, value);
}

} // namespace jobfit
