#include "core/script/check_parts.h"

#include "core/base/translation.h"
#include "core/plan/launchers.h"

namespace jobfit::check {
namespace {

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

/// Whether a line can go after the command's without landing inside something.
bool endsItsLine(const Subject& subject, qsizetype index) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const ShellCommand& command = commands[index];
    return command.depth == 0 && command.ending == ShellCommand::Plain &&
           commands.value(index + 1).line != command.lastLine &&
           !subject.body.textLines.contains(command.lastLine + 1) &&
           !lineOf(subject, command.lastLine).text.endsWith('\\');
}

/// Whether one can go before these commands too.
bool standsAlone(const Subject& subject, qsizetype first, qsizetype last) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const ShellCommand before = commands.value(first - 1);
    return commands[first].depth == 0 && before.lastLine < commands[first].line &&
           (before.ending == ShellCommand::Plain || before.ending == ShellCommand::Background) &&
           endsItsLine(subject, last);
}

void checkConda(Subject& subject) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const auto activation = std::ranges::find_if(commands, [](const ShellCommand& command) {
        return hasWord(command.program, {u"conda", u"mamba", u"micromamba"}) &&
               command.arguments().value(0).text == u"activate";
    });
    if (activation == commands.end())
        return;
    QString earlierWords;
    for (const ShellCommand& command : commands.first(activation - commands.begin())) {
        for (const ShellWord& word : command.words)
            earlierWords.append(word.text).append(' ');
    }
    // A mention in a string is not the activation.
    const QString activator = activatorWithoutHook(earlierWords.remove("conda activate").remove("mamba activate") +
                                                   activation->program + " activate");
    if (activator.isEmpty())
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
    const ShellCommand::Ending earlier = commands.value(activation - commands.begin() - 1).ending;
    const bool isConditional = earlier == ShellCommand::And || earlier == ShellCommand::Or;
    const QString gap = before.trimmed().isEmpty() && !isConditional ? '\n' + before.toString() : QString(" && ");
    const QString hook = shellHookOf(activator);
    Fix fix = editFix(Tr::tr("Add the hook"), {{at, 0, (earlier == ShellCommand::Or ? "{ " : "") + hook + gap}});
    if (earlier == ShellCommand::Or)
        fix.edits.append({activation->words.last().span().end(), 0, "; }"});
    fix.isCertain = !mayHaveIt;
    subject.add(
        mayHaveIt ? Severity::Note : Severity::Warning, "conda-hook", activation->line,
        Tr::tr("In a script, conda activate fails unless conda's shell hook is loaded, and the wrong Python runs."),
        Tr::tr("Load the hook first."), {fix});
}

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

/// The last command that the job is for; -1 if there is none. Tools that sift text count only if there is no other.
qsizetype lastWork(const QList<ShellCommand>& commands) {
    static const QStringList sifters{"grep", "sed", "awk", "head", "tail", "wc",     "sort",
                                     "uniq", "cut", "tr",  "find", "gzip", "sbatch", "yes"};
    qsizetype sifting = -1;
    for (qsizetype index = commands.size() - 1; index >= 0; --index) {
        // What follows || deals with a failure.
        if (isChore(commands[index]) || commands.value(index - 1).ending == ShellCommand::Or)
            continue;
        if (!sifters.contains(commands[index].program))
            return index;
        sifting = std::max(sifting, index);
    }
    return sifting;
}

/// Notes each process as it is started, and asks `wait` for each one's status. Empty if the script is too involved.
QList<Fix> waitingForEach(const Subject& subject, qsizetype wait) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const qsizetype end = commands.size() - 1;
    if (std::ranges::count(commands, QString("wait"), &ShellCommand::program) > 1 || commands[wait].depth > 0 ||
        !endsItsLine(subject, end) || std::ranges::contains(commands, QString("exit"), &ShellCommand::program) ||
        !hasWord(subject.header.lines.first().text, {u"bash"}))
        return {};
    QList<TextEdit> edits;
    for (const ShellCommand& command : commands.first(wait)) {
        if (command.ending != ShellCommand::Background)
            continue;
        if (command.words.isEmpty())
            return {};
        const qsizetype ampersand = subject.header.script.indexOf('&', command.words.last().span().end());
        edits.append({ampersand + 1, 0, R"( pids+=("$!");)"});
    }
    edits << commands[wait]
                 .words.at(commands[wait].programIndex)
                 .span()
                 .replacedBy(R"(job_status=0; for pid in "${pids[@]}"; do wait "$pid" || job_status=$?; done)")
          << lineAfter(subject, commands[end], "exit $((job_status ? job_status : $?))");
    return {editFix(Tr::tr("End with its status"), edits)};
}

/// `work` is started in the background.
void checkWaiting(Subject& subject, qsizetype work, qsizetype last) {
    const QList<ShellCommand>& commands = subject.body.commands;
    if (hasWord(subject.body.code, {u"wait"})) {
        const auto wait =
            std::ranges::find(commands.begin() + last, commands.end(), QString("wait"), &ShellCommand::program);
        // With the processes' ids, or the jobs' list, it may ask for their status elsewhere.
        if (wait != commands.end() && wait->arguments().isEmpty() && !subject.body.code.contains(u"$!") &&
            !hasWord(subject.body.code, {u"wait -n", u"jobs"})) {
            subject.add(Severity::Note, "hidden-failure", wait->line,
                        Tr::tr("If %1 fails, a bare wait hides it, and the job shows as COMPLETED.")
                            .arg(commands[work].program),
                        Tr::tr("Wait for each process by its id."), waitingForEach(subject, wait - commands.begin()));
        }
        return;
    }
    // A sleep between the starts of a loop waits for none of them.
    const auto outlasts = [](const ShellCommand& command) { return command.program == u"sleep" && command.depth == 0; };
    if (std::any_of(commands.begin() + last, commands.end(), outlasts))
        return;
    const bool isOnlyOne =
        commands[last].depth == 0 && std::ranges::count(commands, ShellCommand::Background, &ShellCommand::ending) == 1;
    subject.add(
        Severity::Warning, "no-wait", commands[work].line,
        Tr::tr("The script ends without waiting for this command, so Slurm kills it and shows COMPLETED."),
        Tr::tr("Remove the &, or end with wait."),
        {editFix(Tr::tr("Wait for it"), {lineAfter(subject, commands.last(), isOnlyOne ? R"(wait "$!")" : "wait")})});
}

void checkStatus(Subject& subject) {
    const QList<ShellCommand>& commands = subject.body.commands;
    const qsizetype work = lastWork(commands);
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
    if (commands[last].ending == ShellCommand::Background)
        return checkWaiting(subject, work, last);
    const bool isAlone = standsAlone(subject, first, last);
    const QStringView shell = subject.header.lines.first().text;
    if (code.contains(u"PIPESTATUS"))
        return;
    if (last > work && !setsOption(subject, {}, u"pipefail")) {
        Fix fix = editFix(Tr::tr("Add it"), {lineBefore(subject, commands[first], "set -o pipefail")});
        // These end a pipe early by design, which pipefail takes for a failure, as it does grep's finding nothing.
        fix.isCertain = !hasWord(code, {u"yes", u"head", u"grep"});
        subject.add(
            Severity::Warning, "hidden-failure", commands[work].line,
            Tr::tr("If %1 fails, the pipe hides it, and the job shows as COMPLETED.").arg(commands[work].program),
            Tr::tr("Add set -o pipefail above it."), isAlone && hasWord(shell, {u"bash"}) ? QList{fix} : QList<Fix>());
    }
    // A chain of && ends at a failure, and its status stays.
    while (last + 1 < commands.size() && commands[last].ending == ShellCommand::And)
        ++last;
    const auto isNamed = [](const ShellCommand& command) { return !command.program.isEmpty(); };
    const auto final = std::ranges::find_last_if(commands, isNamed).begin();
    const auto passesOn = [](const ShellCommand& command) {
        return command.program == u"exit" && !command.arguments().isEmpty() && command.arguments().first().text != u"0";
    };
    const bool endsWithTest =
        QStringList{"[", "[[", "test"}.contains(final->program) || final->program.startsWith(u"((");
    const bool stopsAtFailure = setsOption(subject, 'e', u"errexit") && !code.contains(u"set +e");
    const bool isHandled =
        stopsAtFailure || hasWord(code, {u"ERR"}) || endsWithTest || commands[last].ending == ShellCommand::Or ||
        (commands.value(last + 1).program == u"exit" && commands[last + 1].arguments().isEmpty()) ||
        commands[work].program == u"exec" || std::any_of(commands.begin() + work, commands.end(), passesOn);
    // What is in a function or a branch may not be what runs last.
    if (isHandled || final - commands.begin() <= last ||
        (final->depth > 0 && commands[work].depth + commands[last].depth > 0))
        return;
    QList<Fix> fixes;
    if (standsAlone(subject, first, last) && standsAlone(subject, commands.size() - 1, commands.size() - 1)) {
        const ShellCommand& end = commands.last();
        // A last command that can fail, such as a copy, still fails the job.
        const bool keepsOwn = isCopy(end) || !isChore(end);
        const QString exit = keepsOwn ? "exit $((job_status ? job_status : $?))" : R"(exit "$job_status")";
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

bool isCopy(const ShellCommand& command) {
    static const QStringList programs{"cp", "rsync", "mv", "scp", "tar", "zip", "rclone", "gsutil", "aws", "sgather"};
    return programs.contains(command.program);
}

bool isChore(const ShellCommand& command) {
    static const QSet<QString> programs{
        "",         "echo",     "printf",     "date",     "hostname", "pwd",    "ls",         "cat",     "cd",
        "pushd",    "popd",     "mkdir",      "rm",       "rmdir",    "touch",  "chmod",      "ln",      "export",
        "unset",    "set",      "shopt",      "source",   ".",        "eval",   "module",     "ml",      "trap",
        "ulimit",   "umask",    "sleep",      "wait",     "exit",     "true",   ":",          "test",    "[",
        "[[",       "which",    "du",         "df",       "free",     "tee",    "mail",       "sacct",   "seff",
        "sstat",    "scontrol", "squeue",     "jobstats", "kill",     "local",  "deactivate", "declare", "read",
        "readonly", "printenv", "nvidia-smi", "unzip",    "mapfile",  "return", "pkill",      "killall"};
    const bool managesEnvironment = QStringList{"conda", "mamba", "micromamba", "spack"}.contains(command.program) &&
                                    command.arguments().value(0).text != u"run";
    return programs.contains(command.program) || command.program.startsWith(u"((") || isCopy(command) ||
           managesEnvironment;
}

void checkCommands(Subject& subject) {
    if (subject.body.commands.isEmpty()) {
        subject.add(Severity::Warning, "no-command", static_cast<int>(subject.header.lines.size()),
                    Tr::tr("The script has no command to run."), Tr::tr("Put it below the directives."));
        return;
    }
    checkConda(subject);
    checkLocalDisk(subject);
    checkStatus(subject);
}

} // namespace jobfit::check
