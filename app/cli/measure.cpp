#include "app/cli/verbs.h"

#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/evidence/description.h"
#include "core/evidence/record_usage.h"
#include "core/measure/child.h"
#include "core/measure/measurement.h"
#include "core/measure/proc_file.h"
#include "core/measure/summary.h"
#include "core/measure/surroundings.h"
#include "core/script/quoting.h"

#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

#include <sys/resource.h>
#include <sys/wait.h>

namespace jobfit::cli {
namespace {

/// The last of this program's arguments, as bytes: Qt's copy of them is text, which a file's name need not be.
QByteArrayList lastArguments(qsizetype count) {
    const QByteArrayList all = measure::readProc("/proc/self/cmdline").chopped(1).split('\0');
    return all.last(count);
}

QString recordPath(const QCommandLineParser& parser) {
    const QString stem = fileStem(QFileInfo(parser.positionalArguments().first()).fileName());
    const QString path = parser.isSet("o") ? parser.value("o")
                                           : QString("%1-%2-%3.jobfit")
                                                 .arg(stem, QDateTime::currentDateTime().toString("yyyyMMdd-HHmm"))
                                                 .arg(QCoreApplication::applicationPid());
    return parser.isSet("per-node") ? path + '.' + qEnvironmentVariable("SLURM_NODEID", "0") : path;
}

Result<measure::Options> optionsFrom(const QCommandLineParser& parser) {
    if (parser.positionalArguments().isEmpty())
        return failure(Tr::tr("Name the command to measure, as in: jobfit-cli measure -- python train.py"));
    if (parser.value("o") == "-")
        return failure(Tr::tr("The record needs a file: standard output is the command's."));
    measure::Options options{lastArguments(parser.positionalArguments().size()),
                             recordPath(parser),
                             parser.values("dir"),
                             {},
                             parser.isSet("per-node") && qEnvironmentVariableIsSet("SLURM_STEP_NUM_TASKS"),
                             parser.isSet("stop-all")};
    if (!parser.isSet("for"))
        return options;
    return parseDuration(parser.value("for"))
        .transform([&](Duration limit) {
            options.limit = limit;
            return options;
        })
        .transform_error([](const Error& error) { return Error{error.message, {}, 0, "--for"}; });
}

/// Ends this process the way that the command ended.
ExitStatus passOn(int waitStatus) {
    if (!WIFSIGNALED(waitStatus))
        return static_cast<ExitStatus>(WEXITSTATUS(waitStatus));
    const int signal = WTERMSIG(waitStatus);
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    static_cast<void>(std::signal(signal, SIG_DFL));
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal);
    sigprocmask(SIG_UNBLOCK, &only, nullptr);
    static_cast<void>(std::raise(signal));
    return static_cast<ExitStatus>(128 + signal);
}

ExitStatus report(const measure::Measurement& measured, const QString& path) {
    printDiagnostics(doubtsInWords(evidence::usageOf(observationOf(measured.record)).doubts));
    printError(columns(measure::summaryOf(measured.record)).chopped(1));
    const QString word = shellWord(path.startsWith('-') ? "./" + path : path);
    printError(measured.saved ? Tr::tr("Next: jobfit %1, or jobfit-cli plan --cluster NAME --from %1").arg(word)
                              : "jobfit-cli: " + measured.saved.error().toString());
    return measured.reachedLimit ? static_cast<ExitStatus>(measure::limitStatus) : passOn(measured.waitStatus);
}

} // namespace

VerbResult measureCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a command, and records what all its processes use."));
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.addPositionalArgument("COMMAND", Tr::tr("The program and its arguments."), "-- COMMAND...");
    parser.addOptions(
        {{{"o", "output"}, Tr::tr("Where the record goes; a new file here unless given."), "FILE"},
         {"dir", Tr::tr("A folder whose growth counts as storage."), "PATH"},
         {"for", Tr::tr("End the command after this long."), "DURATION"},
         {"per-node", Tr::tr("Under srun: one record of all the tasks on each node, as FILE.0, FILE.1 and so on.")},
         {"stop-all", Tr::tr("However the run ends, leave none of its processes behind.")}});
    const Result<bool> parsed = parseArguments(parser, arguments, arguments.size());
    if (!parsed || !*parsed)
        return parsed.transform([](bool) { return ExitStatus::Fine; });

    return optionsFrom(parser).and_then([&](const measure::Options& options) -> VerbResult {
        const QString program = parser.positionalArguments().first();
        const bool exists =
            program.contains('/') ? QFileInfo::exists(program) : !QStandardPaths::findExecutable(program).isEmpty();
        if (exists && (!options.isPerNode || measure::isFirstTaskOnNode())) {
            return measure::run(options).transform(
                [&](const measure::Measurement& measured) { return report(measured, options.recordPath); });
        }
        if (exists)
            measure::becomeProgram(options.command);
        printError("jobfit-cli: " +
                   Tr::tr("There is no program “%1” to run. For a line of shell, use: bash -c 'LINE'").arg(program));
        return static_cast<ExitStatus>(measure::cannotRunStatus);
    });
}

} // namespace jobfit::cli
