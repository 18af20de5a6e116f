#include "core/script/check_parts.h"

#include "core/base/translation.h"
#include "core/plan/launchers.h"
#include "core/script/script_parts.h"

namespace jobfit::check {
namespace {

bool isCopy(const ShellCommand& command) {
    static const QStringList programs{"cp", "rsync", "mv", "scp", "tar", "zip", "rclone", "gsutil", "aws", "sgather"};
    return programs.contains(command.program);
}

/// It prepares, reports or tidies: it is not what the job is for.
bool isChore(const ShellCommand& command) {
    static const QSet<QString> programs{
        "",         "echo",     "printf",     "date",     "hostname", "pwd",   "ls",         "cat",     "cd",
        "pushd",    "popd",     "mkdir",      "rm",       "rmdir",    "touch", "chmod",      "ln",      "export",
        "unset",    "set",      "shopt",      "source",   ".",        "eval",  "module",     "ml",      "trap",
        "ulimit",   "umask",    "sleep",      "wait",     "exit",     "true",  ":",          "test",    "[",
        "[[",       "which",    "du",         "df",       "free",     "tee",   "mail",       "sacct",   "seff",
        "sstat",    "scontrol", "squeue",     "jobstats", "kill",     "local", "deactivate", "declare", "read",
        "readonly", "printenv", "nvidia-smi", "unzip",    "mapfile",  "return"};
    const bool managesEnvironment = QStringList{"conda", "mamba", "micromamba", "spack"}.contains(command.program) &&
                                    command.arguments().value(0).text != u"run";
    return programs.contains(command.program) || command.program.startsWith(u"((") || isCopy(command) ||
           managesEnvironment;
}

const ScriptLine& lineOf(const Subject& subject, int number) {
    return subject.header.lines.at(std::min<qsizetype>(number, subject.header.lines.size()) - 1);
}

TextEdit lineBefore(const Subject& subject, const ShellCommand& command, const QString& text) {
    return {lineOf(subject, command.line).offset, 0, text + '\n'};
}

TextEdit lineAfter(const Subject& subject, const ShellCommand& command, const QString& text) {
    const ScriptLine& line = lineOf(subject, command.lastLine);
    return {line.offset + line.text.size(), 0, '\n' + text};
}

/// Whether a line can go before or after the command's without landing inside something.
bool standsAlone(const Subject& subject, qsizetype first, qsizetype last) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const ShellCommand before = commands.value(first - 1);
    return commands[first].depth == 0 && commands[last].depth == 0 && before.lastLine < commands[first].line &&
           (before.ending == ShellCommand::Plain || before.ending == ShellCommand::Background) &&
           commands[last].ending == ShellCommand::Plain && commands.value(last + 1).line != commands[last].lastLine &&
           !subject.body.textLines.contains(commands[last].lastLine + 1) &&
           !lineOf(subject, commands[last].lastLine).text.endsWith('\\');
}

void checkConda(Subject& subject) {
    const QString& code = subject.body.code;
    const QList<ShellCommand>& commands = subject.body.commands;
    const auto activation = std::ranges::find_if(commands, [](const ShellCommand& command) {
        return command.program == u"conda" && command.arguments().value(0).text == u"activate";
    });
    if (activation == commands.end() || !lacksCondaHook(code))
        return;
    // A start-up file may hold the hook, though most return early in a script.
    const QStringView first = subject.header.lines.first().text;
    const bool mayHaveIt = hasWord(first, {u"-l", u"--login", u"-i"}) ||
                           std::any_of(commands.begin(), activation, [](const ShellCommand& command) {
                               return command.program == u"source" || command.program == u".";
                           });
    const qsizetype at = activation->words.at(activation->programIndex).offset;
    const QStringView before =
        lineOf(subject, activation->line).text.left(at - lineOf(subject, activation->line).offset);
    const QString gap = before.trimmed().isEmpty() ? '\n' + before.toString() : QString(" && ");
    Fix fix = editFix(Tr::tr("Add the hook"), {{at, 0, script::condaHook + gap}});
    fix.isCertain = !mayHaveIt;
    subject.add(
        mayHaveIt ? Severity::Note : Severity::Warning, "conda-hook", activation->line,
        Tr::tr("In a script, conda activate fails unless conda's shell hook is loaded, and the wrong Python runs."),
        Tr::tr("Load the hook first."), {fix});
}

/// Follows which paths are on the node's own disk.
class LocalDiskCheck {
public:
    explicit LocalDiskCheck(Subject& subject) : m_subject(subject) {}

    void run() {
        for (const ShellCommand& command : std::as_const(m_subject.body.commands))
            follow(command);
        if (m_writer == nullptr || m_isSaved)
            return;
        m_subject.add(
            Severity::Warning, "results-on-local-disk", m_writer->line,
            Tr::tr("This writes to the node's local disk, and nothing copies the results back before it is erased."),
            Tr::tr("End with a copy, such as cp -R results \"$SLURM_SUBMIT_DIR\"."),
            {m_subject.allowing("results-on-local-disk", Tr::tr("They are only temporary"))});
    }

private:
    [[nodiscard]] bool namesLocal(const QString& path) const {
        const auto isUnder = [&](const char* root) { return (path + '/').startsWith(QLatin1String(root)); };
        if (std::ranges::any_of(std::array{"/tmp/", "/local/", "/lscratch/", "/localscratch/", "/scratch/local/",
                                           "/flash/scratch/", "/dev/shm/"},
                                isUnder))
            return true;
        const QStringView name = QStringView(path).mid(path.startsWith(u"${") ? 2 : 1);
        const auto* end =
            std::ranges::find_if(name, [](QChar next) { return !next.isLetterOrNumber() && next != '_'; });
        return path.startsWith(u"$(mktemp") ||
               (path.startsWith('$') && m_variables.contains(name.first(end - name.begin()).toString()));
    }
    [[nodiscard]] bool isLocal(const QString& path) const {
        return namesLocal(path) ||
               (m_isInside && !QStringView(u"/~$").contains(path.isEmpty() ? QChar(' ') : path[0]) &&
                !path.contains(':'));
    }

    static QStringList outputsOf(const ShellCommand& command) {
        QStringList paths;
        const QList<ShellWord> words = command.arguments();
        for (qsizetype index = 0; index < words.size(); ++index) {
            const QString word = words[index].plain();
            const QString name = word.section('=', 0, 0).toLower();
            const bool isOption = name.startsWith('-') && (name == u"-o" || name.contains(u"out") ||
                                                           name.contains(u"result") || name.contains(u"save"));
            const qsizetype arrow = word.startsWith('>') ? word.lastIndexOf('>') : -1;
            if (isOption || arrow >= 0) {
                const QString attached = isOption ? word.section('=', 1) : word.mid(arrow + 1);
                paths << (attached.isEmpty() ? words.value(index + 1).plain() : attached);
            }
        }
        paths.removeIf([](const QString& path) {
            return path.isEmpty() || path.startsWith(u"/dev/null") || path.startsWith('&');
        });
        return paths;
    }

    void follow(const ShellCommand& command) {
        for (const ShellWord& word :
             command.words.first(command.program == u"export" ? command.words.size() : command.programIndex)) {
            if (const QString text = word.plain(); namesLocal(text.section('=', 1)))
                m_variables << text.section('=', 0, 0);
        }
        QStringList arguments;
        std::ranges::transform(command.arguments(), std::back_inserter(arguments), &ShellWord::plain);
        const auto isLasting = [this](const QString& path) { return !path.startsWith('-') && !isLocal(path); };
        if (command.program == u"cd" || command.program == u"pushd") {
            m_isInside = isLocal(arguments.value(0)) && !arguments.isEmpty() && arguments.first() != u"-";
        } else if (command.program == u"trap") {
            m_isSaved = m_isSaved || hasWord(arguments.value(0), {u"cp", u"rsync", u"mv", u"tar"});
        } else if (isCopy(command)) {
            // A function may be called after the work, wherever it is defined.
            const bool isArchive = command.program == u"tar" || command.program == u"zip" || arguments.contains("-t");
            const bool leaves = isArchive ? m_writer != nullptr && std::ranges::any_of(arguments, isLasting)
                                          : isLasting(arguments.value(arguments.size() - 1));
            m_isSaved = m_isSaved || (leaves && (m_writer != nullptr || command.depth > 0));
        } else if (!isChore(command)) {
            const QStringList outputs = outputsOf(command);
            if (std::ranges::any_of(outputs, isLasting))
                m_isSaved = m_isSaved || m_writer != nullptr || m_isInside;
            else if (!outputs.isEmpty() || m_isInside)
                m_writer = &command;
        }
    }

    Subject& m_subject;
    QSet<QString> m_variables{"TMPDIR",    "SLURM_TMPDIR", "LOCAL_SCRATCH", "LSCRATCH",
                              "L_SCRATCH", "LOCALSCRATCH", "LOCAL",         "SNIC_TMP"};
    bool m_isInside = false;
    bool m_isSaved = false;
    const ShellCommand* m_writer = nullptr;
};

bool setsOption(const Subject& subject, QChar letter, QStringView name) {
    const auto turnsOn = [&](QStringView word) {
        return word == name ||
               (!letter.isNull() && word.startsWith('-') && !word.startsWith(u"--") && word.contains(letter));
    };
    return std::ranges::any_of(subject.header.lines.first().text.split(' '), turnsOn) ||
           std::ranges::any_of(subject.body.commands, [&](const ShellCommand& command) {
               return command.program == u"set" && std::ranges::any_of(command.words, turnsOn, &ShellWord::text);
           });
}

void checkStatus(Subject& subject) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const qsizetype work = commands.rend() - std::find_if_not(commands.rbegin(), commands.rend(), isChore) - 1;
    if (work < 0)
        return;
    qsizetype first = work;
    qsizetype last = work;
    while (first > 0 && commands[first - 1].ending == ShellCommand::Pipe)
        --first;
    while (last + 1 < commands.size() && commands[last].ending == ShellCommand::Pipe)
        ++last;
    const QString& code = subject.body.code;
    const QString hides = Tr::tr("The job's state is that of its last command.");
    if (commands[last].ending == ShellCommand::Background) {
        if (!hasWord(code, {u"wait"})) {
            subject.add(
                Severity::Warning, "no-wait", commands[work].line,
                Tr::tr("The script ends without waiting for this command, so Slurm kills it and shows COMPLETED."),
                Tr::tr("Remove the &, or end with wait."),
                {editFix(Tr::tr("Wait for it"), {lineAfter(subject, commands.last(), R"(wait "$!")")})});
        }
        return;
    }
    const bool isAlone = standsAlone(subject, first, last);
    const QStringView shell = subject.header.lines.first().text;
    if (last > work && !setsOption(subject, {}, u"pipefail") && !code.contains(u"PIPESTATUS")) {
        subject.add(
            Severity::Warning, "hidden-failure", commands[work].line,
            Tr::tr("If %1 fails, the pipe hides it, and the job shows as COMPLETED.").arg(commands[work].program),
            Tr::tr("Add set -o pipefail above it."),
            isAlone && hasWord(shell, {u"bash"})
                ? QList{certain(editFix(Tr::tr("Add it"), {lineBefore(subject, commands[first], "set -o pipefail")}))}
                : QList<Fix>());
    }
    // A chain of && ends at a failure, and its status stays.
    while (last + 1 < commands.size() && commands[last].ending == ShellCommand::And)
        ++last;
    const auto isNamed = [](const ShellCommand& command) { return !command.program.isEmpty(); };
    const auto final = std::find_if(commands.rbegin(), commands.rend(), isNamed);
    const auto passesOn = [](const ShellCommand& command) {
        return command.program == u"exit" && command.arguments().value(0).text != u"0";
    };
    const bool isHandled = setsOption(subject, 'e', u"errexit") || hasWord(code, {u"ERR"}) ||
                           commands[work].program == u"exec" ||
                           std::any_of(commands.begin() + work, commands.end(), passesOn);
    // What is in a function or a branch may not be what runs last.
    if (isHandled || commands.rend() - final - 1 <= last || final->depth > 0)
        return;
    QList<Fix> fixes;
    if (standsAlone(subject, first, last) && standsAlone(subject, commands.size() - 1, commands.size() - 1)) {
        const QString exit = R"(exit "$job_status")";
        const ShellCommand& end = commands.last();
        const Span endWords{end.words.first().offset, end.words.last().span().end() - end.words.first().offset};
        // Read at once, the status is also still there for a next line that prints $?.
        const bool isReadNext = std::ranges::any_of(commands.value(last + 1).words,
                                                    [](const ShellWord& word) { return word.text.contains(u"$?"); });
        fixes << editFix(Tr::tr("End with its status"),
                         {lineAfter(subject, commands[last],
                                    isReadNext ? R"(job_status=$?; (exit "$job_status"))" : "job_status=$?"),
                          end.program == u"exit" ? endWords.replacedBy(exit) : lineAfter(subject, end, exit)});
        fixes.last().isCertain = true;
    }
    fixes << editFix(Tr::tr("Stop at the first failure"), {lineBefore(subject, commands.first(), "set -e")});
    subject.add(Severity::Warning, "hidden-failure", final->line,
                Tr::tr("If %1 fails, on line %2, this still runs and the job shows as COMPLETED.")
                    .arg(commands[work].program, QString::number(commands[work].line)),
                hides + ' ' + Tr::tr("End with the program's status, or begin with set -e."), fixes);
}

} // namespace

void checkCommands(Subject& subject) {
    if (subject.body.commands.isEmpty()) {
        subject.add(Severity::Warning, "no-command", static_cast<int>(subject.header.lines.size()),
                    Tr::tr("The script has no command to run."), Tr::tr("Put it below the directives."));
        return;
    }
    checkConda(subject);
    LocalDiskCheck(subject).run();
    checkStatus(subject);
}

} // namespace jobfit::check
