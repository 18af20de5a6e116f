#include "core/plan/launchers.h"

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

bool startsPython(QStringView command) {
    const QStringView arguments = pythonArguments(command);
    return !arguments.isEmpty() && (!arguments.startsWith('-') || arguments.startsWith(u"-m ")) &&
           !hasWord(arguments, {u"python", u"python3"}) && !launchesOnManyGpus(arguments);
}

QString withTorchrun(QStringView command) {
    return "torchrun " + pythonArguments(command).toString();
}

bool lacksCondaHook(QStringView shell) {
    const qsizetype activation =
        shell.contains(u"conda activate") ? shell.indexOf(u"conda activate") : shell.indexOf(u"mamba activate");
    return activation >= 0 &&
           !hasWord(shell.first(activation), {u"shell hook", u"mamba.sh", u"shell.bash", u"shell.zsh", u"shell.posix",
                                              u"conda.sh", u"bin/activate", u"source activate"});
}

} // namespace jobfit
