#include "core/plan/launchers.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace jobfit {
namespace {

bool isInWord(QStringView text, qsizetype index) {
    return index >= 0 && index < text.size() && (text[index].isLetterOrNumber() || text[index] == '_');
}

bool hasOneWord(QStringView text, QStringView word) {
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (!isInWord(text, at - 1) && !isInWord(text, at + word.size()))
            return true;
    }
    return false;
}

/// What follows `python` and its option -u, which torchrun passes by itself. Empty for any other command.
QStringView pythonArguments(QStringView command) {
    const QStringView text = command.trimmed();
    const qsizetype space = text.indexOf(' ');
    const QStringView program = text.left(space);
    if (space < 0 || (program != u"python" && program != u"python3" && !program.startsWith(u"python3.")))
        return {};
    const QStringView rest = text.sliced(space).trimmed();
    return rest.startsWith(u"-u ") ? rest.sliced(2).trimmed() : rest;
}

bool differsByTask(const QString& shell) {
    static const QRegularExpression own(
        R"(PROCID|LOCALID|NODEID|RANK\b|HOSTNAME|NODENAME|RANDOM|PID\b|\$\$|hostname|mktemp)");
    return shell.contains(own);
}

} // namespace

bool hasWord(QStringView text, std::initializer_list<QStringView> words) {
    return std::ranges::any_of(words, [text](QStringView word) { return hasOneWord(text, word); });
}

bool launchesTasks(QStringView shell) {
    return hasWord(shell, {u"srun", u"mpirun", u"mpiexec", u"orterun", u"ibrun", u"aprun", u"mpprun", u"charmrun",
                           u"MPIEXEC", u"MPIRUN", u"MPI_RUN"});
}

bool launchesOnManyGpus(QStringView shell) {
    return hasWord(shell, {u"torchrun", u"deepspeed", u"horovodrun", u"accelerate launch", u"fabric run",
                           u"torch.distributed.run", u"torch.distributed.launch"});
}

bool startsR(const QString& command) {
    static const QRegularExpression call(R"((^|[\s/])(Rscript\s|R\s+(CMD|-|<)))");
    return command.contains(call);
}

bool startsPython(QStringView command) {
    const QStringView arguments = pythonArguments(command);
    return !arguments.isEmpty() && (!arguments.startsWith('-') || arguments.startsWith(u"-m ")) &&
           !hasWord(arguments, {u"python", u"python3"}) && !launchesOnManyGpus(arguments);
}

QString withTorchrun(QStringView command) {
    QString arguments = pythonArguments(command).toString();
    // torchrun would take the program's --log or --r for the start of several options of its own.
    if (arguments.contains(u" --"))
        arguments.insert(arguments.startsWith(u"-m ") ? 3 : 0, "-- ");
    return "torchrun " + arguments;
}

QStringView torchrunOptions(QStringView command) {
    static const QRegularExpression end(R"(\s(-m|--module|--|\S+\.(py|sh)["']?)(\s|$))");
    const QStringView rest = command.mid(command.indexOf(u"torchrun"));
    return rest.left(end.match(rest.toString()).capturedStart());
}

qsizetype sharedEndingAt(const QString& command) {
    // A pipe into anything but a log is part of each task's work.
    static const QRegularExpression call(R"re((?xs)
        (?(DEFINE)
            (?<word> (?: "(?:[^"\\]|\\.)*+" | '[^']*+' | \\. | \$\([^()]*+\) | [^\s"'\\;&|<>()`\#] )++ )
            (?<redirection> \h*+ (?: (?<=\h)\d )? (?: &>>? | >[>&]? | < ) \h*+ (?&word) )
            (?<log> \h*+ \|&? \h*+ (?: tee | cat | grep | gzip | pigz ) \b (?: (?&redirection) | \h++ (?&word) )*+ ))
        \A (?&word) (?: \h++ (?&word) )*? (?<ending> (?&redirection)*+ (?&log)*+ ) \z)re");
    const QRegularExpressionMatch match = call.match(command);
    return match.hasMatch() && !differsByTask(match.captured("ending")) ? match.capturedStart("ending")
                                                                        : command.size();
}

bool overwritesSharedFile(const QString& command) {
    static const QRegularExpression truncation(R"((?<![<>=-])>(?![>&=])\h*+(?!/dev/))");
    static const QRegularExpression quoted(R"re("[^"]*+"|'[^']*+')re");
    return command.left(sharedEndingAt(command)).replace(quoted, "x").contains(truncation) && !differsByTask(command);
}

QString activatorWithoutHook(QStringView shell) {
    static const QRegularExpression activation(R"(\b(conda|mamba|micromamba) activate)");
    const QRegularExpressionMatch match = activation.match(shell.toString());
    const QString activator = match.captured(1);
    const QStringView before = shell.left(match.capturedStart());
    const bool hasCondas = hasWord(
        before, {u"shell.bash", u"shell.zsh", u"shell.posix", u"conda.sh", u"bin/activate", u"source activate"});
    return hasWord(before, {u"shell hook", u"mamba.sh", u"micromamba.sh"}) || (hasCondas && activator == u"conda")
               ? QString()
               : activator;
}

QString shellHookOf(const QString& activator) {
    if (activator == u"conda")
        return R"sh(eval "$("${CONDA_EXE:-conda}" shell.bash hook)")sh";
    if (activator == u"micromamba")
        return R"sh(eval "$("${MAMBA_EXE:-micromamba}" shell hook --shell bash)")sh";
    // Before version 2, mamba has no hook of its own, and its environments are conda's.
    return R"sh(eval "$("${MAMBA_EXE:-mamba}" shell hook --shell bash 2>/dev/null || { conda shell.bash hook; echo 'mamba() { conda "$@"; }'; })")sh";
}

} // namespace jobfit
