#include "core/script/check_parts.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/plan/launchers.h"

#include <QDir>

namespace jobfit::check {
namespace {

using Option = SbatchOption;

bool isLog(const Directive& directive) {
    return directive.option == Option::Output || directive.option == Option::ErrorLog;
}

/// With Slurm's own patterns for the variables that have one.
QString withPatterns(QString path) {
    for (const auto& [variable, pattern] :
         {std::pair{"SLURM_ARRAY_TASK_ID", "%a"}, std::pair{"SLURM_ARRAY_JOB_ID", "%A"},
          std::pair{"SLURM_JOB_NAME", "%x"}, std::pair{"SLURM_JOB_ID", "%j"}, std::pair{"SLURM_JOBID", "%j"},
          std::pair{"SLURM_SUBMIT_DIR", "."}, std::pair{"PWD", "."}, std::pair{"USER", "%u"}}) {
        const QString name = variable;
        path.replace("${" + name + '}', pattern);
        if (!path.contains('$' + name) || hasWord(path, {name}))
            path.replace('$' + name, pattern);
    }
    return path;
}

void checkExpansion(Subject& subject, const Directive& directive) {
    const bool isPath = isLog(directive) || directive.option == Option::Input || directive.option == Option::Chdir;
    const QString& written = directive.valueWord.unescaped;
    const bool hasVariable = written.chopped(written.isEmpty() ? 0 : 1).contains('$') || written.contains('`');
    if ((!hasVariable && !(isPath && directive.value.startsWith('~'))) || directive.option == Option::Comment ||
        directive.option == Option::Wrap)
        return;
    QList<Fix> fixes;
    const auto isLiteral = [](const QString& path) {
        return !path.contains('$') && !path.contains('`') && !path.startsWith('~');
    };
    if (const QString path = withPatterns(directive.value); isLog(directive) && isLiteral(path))
        fixes << certain(subject.valueFix(directive, path));
    else if (const QString file = path.section('/', -1); isLog(directive) && isLiteral(file) && !file.isEmpty())
        fixes << subject.valueFix(directive, file);
    const bool isInFolder = isLog(directive) && !isLiteral(directive.value.section('/', 0, -2));
    subject.addFault(
        Severity::Warning, "unexpanded", directive.line(),
        (isInFolder ? Tr::tr("No shell reads a directive, so the log goes to a folder really called “%1”. The job "
                             "may fail with no output.")
                    : Tr::tr("No shell reads a directive, so Slurm takes “%1” as it stands."))
            .arg((isInFolder ? directive.value.section('/', 0, -2) : directive.value).left(80)),
        isLog(directive) ? Tr::tr("Write the path out. Slurm has %u for the user, %x for the name and %j for the job.")
                         : Tr::tr("Write the value out, or give it on sbatch's command line."),
        fixes);
}

void checkMemory(Subject& subject, const Directive& directive) {
    const QString option = optionText(*directive.option, directive.value);
    const std::optional<int> bare = parseSlurmCount(directive.value);
    if (parseSlurmSize(directive.value) == Bytes() && directive.option != Option::Tmp) {
        const bool isWhole = subject.header.find(Option::Exclusive) != nullptr;
        subject.add(isWhole ? Severity::Note : Severity::Warning, "all-memory", directive.line(),
                    Tr::tr("%1 takes all of a node's memory, so the job waits for an empty node.").arg(option),
                    Tr::tr("Ask for what it needs, unless it is meant to have the whole node."));
        return;
    }
    // Python alone takes about this much, and people write 100 or 500 meaning megabytes.
    constexpr int surelyTooLittle = 64;
    if (!bare || *bare == 0 || (*bare >= 100 && !QList{120, 128, 180, 192, 256}.contains(*bare)))
        return;
    Fix gigabytes = subject.valueFix(directive, QString::number(*bare) + 'G');
    gigabytes.isCertain = *bare <= surelyTooLittle;
    subject.add(Severity::Warning, "bare-size", directive.line(),
                (directive.option == Option::Tmp
                     ? Tr::tr("%1 means %2 megabytes.")
                     : Tr::tr("%1 means %2 megabytes, so the job is likely to be killed at once."))
                    .arg(option, QString::number(*bare)),
                Tr::tr("Add the unit."), {gigabytes, subject.valueFix(directive, QString::number(*bare) + 'M')});
}

void checkTime(Subject& subject, const Directive& directive) {
    const QString option = optionText(Option::Time, directive.value);
    const Duration time = parseSlurmTime(directive.value).value_or(minute);
    if (time.isZero()) {
        subject.add(Severity::Warning, "unlimited-time", directive.line(),
                    Tr::tr("%1 asks for no limit, which most clusters refuse or never start.").arg(option),
                    Tr::tr("Ask for what the job needs, with some headroom."));
        return;
    }
    const QStringList fields = directive.value.split(':');
    const int first = fields.first().toInt();
    if (directive.value.contains('-') || fields.size() > 2 ||
        (fields.size() == 1 && (first % 12 != 0 || first > 96 || first == 60)))
        return;
    // Nobody asks for 15, 30 or 45 hours this way, but many for that many minutes.
    const bool isLikelyMeant = first > 0 && first % 15 == 0 && first % 24 != 0 && fields.last().toInt() == 0;
    const Duration asHours = hour * first + minute * fields.value(1).toInt();
    const auto choice = [&](Duration meant) {
        return editFix(Tr::tr("It needs %1").arg(displayText(meant)),
                       {subject.header.changing(directive, slurmTime(meant))});
    };
    subject.add(isLikelyMeant ? Severity::Note : Severity::Warning, "time-in-minutes", directive.line(),
                Tr::tr("%1 means %2, not %3.").arg(option, displayText(time), displayText(asHours)),
                Tr::tr("Write hours:minutes:seconds."), {choice(asHours), choice(time)});
}

bool hasPattern(const QString& path, QStringView letters) {
    for (qsizetype at = path.indexOf('%'); at >= 0; at = path.indexOf('%', at + 1)) {
        ++at;
        while (at < path.size() && path[at].isDigit())
            ++at;
        if (at < path.size() && letters.contains(path[at]))
            return true;
    }
    return false;
}

void checkLogFolder(Subject& subject, const Directive& directive) {
    const QString folder = directive.value.section('/', 0, -2);
    if (folder.isEmpty() || QStringList{".", "..", "/dev", "/tmp"}.contains(folder))
        return;
    const auto makesIt = [&](const ShellCommand& command) {
        return command.program == u"mkdir" && std::ranges::any_of(command.arguments(), [&](const ShellWord& word) {
                   return (QDir::cleanPath(word.plain()) + '/').startsWith(QDir::cleanPath(folder) + '/');
               });
    };
    const bool isMadeLate = std::ranges::any_of(subject.body.commands, makesIt);
    if (subject.context.logFolders.contains(folder))
        return;
    // A full path is the cluster's, and cannot be checked from here.
    const bool isLikelyThere = folder.startsWith('/') && !isMadeLate && !hasPattern(folder, u"jJAaN");
    subject.add(isLikelyThere ? Severity::Note : Severity::Warning, "log-folder", directive.line(),
                (isMadeLate
                     ? Tr::tr("The log is opened before the script makes its folder, “%1”. Before Slurm 23.02 the job "
                              "then fails with no output.")
                     : Tr::tr("Unless the folder “%1” exists, the job fails with no output, before Slurm 23.02."))
                    .arg(folder.left(80)),
                Tr::tr("Make the folder before you submit, or put the log where you submit from."),
                {subject.valueFix(directive, directive.value.section('/', -1))});
}

void checkArrayLog(Subject& subject, const Directive& directive) {
    const QString& path = directive.value;
    if (subject.request.arraySize == 1 || hasPattern(path, u"ajJ") || path == u"/dev/null" || path.isEmpty() ||
        path.compare(u"none", Qt::CaseInsensitive) == 0)
        return;
    const qsizetype dot = path.lastIndexOf('.');
    const qsizetype at = dot > path.lastIndexOf('/') + 1 ? dot : path.size();
    const bool appends = subject.header.value(Option::OpenMode).startsWith('a', Qt::CaseInsensitive);
    Fix fix = subject.valueFix(directive, QString(path).insert(at, hasPattern(path, u"A") ? "_%a" : "-%A_%a"));
    fix.isCertain = !appends;
    subject.add(appends ? Severity::Note : Severity::Warning, "shared-log", directive.line(),
                Tr::tr("Every task of the array writes to this one log, over the others' output."),
                Tr::tr("Put %A_%a in its name: the array's number and the task's."), {fix});
}

void checkRepeats(Subject& subject) {
    QHash<const OptionSpec*, const Directive*> earlier;
    for (const Directive& directive : std::as_const(subject.header.all)) {
        // Mail types add up.
        if (directive.component > 0 || directive.option == Option::MailType || !subject.isSound(directive))
            continue;
        const Directive* before = std::exchange(earlier[directive.spec], &directive);
        if (before == nullptr || before->value == directive.value)
            continue;
        subject.add(Severity::Warning, "repeated-option", before->line(),
                    Tr::tr("--%1 is given again on line %2, and only the last one counts.")
                        .arg(directive.spec->name, QString::number(directive.line())),
                    Tr::tr("Keep one of them."),
                    {editFix(Tr::tr("Keep %1").arg(directive.value.left(30)), {subject.header.removing(*before)}),
                     editFix(Tr::tr("Keep %1").arg(before->value.left(30)), {subject.header.removing(directive)})});
    }
}

/// A word that stops at a # was not meant to.
void checkCutValues(Subject& subject, const Directive& directive) {
    const Span word = directive.valueWord.span;
    const QStringView after = subject.header.script.mid(word.end(), 2);
    if (directive.spec->kind == ValueKind::Text && after.size() == 2 && after[0] == '#' && !after[1].isSpace()) {
        subject.add(
            Severity::Warning, "cut-value", directive.line(),
            Tr::tr("A # starts a comment even within a word, so the value is only “%1”.").arg(directive.value.left(60)),
            Tr::tr("Put the value in quotes, or a backslash before the #."),
            {editFix(Tr::tr("Keep the #"), {{word.end(), 0, "\\"}})});
    }
    if (directive.option != Option::MailType)
        return;
    for (const QString& type : directive.value.split(',', Qt::SkipEmptyParts).mid(0, 20)) {
        Directive alone = directive;
        alone.value = type;
        if (!isValid(alone)) {
            subject.add(Severity::Warning, "mail-type", directive.line(),
                        Tr::tr("Slurm has no mail for “%1”, and drops it silently.").arg(type.left(60)),
                        mailTypeRemedy());
        }
    }
}

void checkUnsaid(Subject& subject) {
    const Directives& header = subject.header;
    // What a faulty line asks for is reported there.
    const auto isAttempted = [&](std::initializer_list<QStringView> words) {
        return std::ranges::any_of(subject.faultyLines, [&](int line) {
            const QStringView text = header.lines.value(line - 1).text;
            return std::ranges::any_of(words,
                                       [&](QStringView word) { return text.contains(word, Qt::CaseInsensitive); });
        });
    };
    const bool comesWithNode =
        subject.context.cluster != nullptr &&
        std::ranges::any_of(subject.context.cluster->partitions, [&](const Partition& partition) {
            return partition.omitMemory &&
                   (subject.request.partition.isEmpty() || partition.name == subject.request.partition);
        });
    const bool isAllowed = header.find(Option::Exclusive) != nullptr || comesWithNode;
    if (header.findAny({Option::Memory, Option::MemoryPerCpu, Option::MemoryPerGpu}) == nullptr && !isAllowed &&
        !isAttempted({u"mem"})) {
        subject.add(
            Severity::Warning, "no-memory", 0,
            Tr::tr(
                "The script asks for no memory, so it gets the cluster's default: often too little, or a whole node."),
            Tr::tr("Add --mem with what the job needs."));
    }
    if (header.find(Option::Time) == nullptr && !isAttempted({u"time", u"-t"})) {
        subject.add(
            Severity::Warning, "no-time", 0,
            Tr::tr(
                "The script asks for no time, so it gets the cluster's default: often an hour, or the longest wait."),
            Tr::tr("Add --time with what the job needs."));
    }
}

void checkSignal(Subject& subject) {
    const Directive* signal = subject.sound(Option::Signal);
    const Request& request = subject.request;
    if (signal != nullptr && request.time && request.warningLead >= request.time) {
        subject.add(Severity::Warning, "early-signal", signal->line(),
                    Tr::tr("The signal comes %1 before a limit of %2, so as soon as the job starts.")
                        .arg(displayText(*request.warningLead), displayText(*request.time)),
                    Tr::tr("Shorten it, or ask for more time."));
    }
}

} // namespace

void checkMeaning(Subject& subject) {
    for (const Directive& directive : std::as_const(subject.header.all)) {
        if (subject.isSound(directive))
            checkExpansion(subject, directive);
        if (subject.isSound(directive))
            checkCutValues(subject, directive);
    }
    for (const Option option : {Option::Memory, Option::MemoryPerCpu, Option::MemoryPerGpu, Option::Tmp}) {
        if (const Directive* size = subject.sound(option))
            checkMemory(subject, *size);
    }
    if (const Directive* time = subject.sound(Option::Time))
        checkTime(subject, *time);
    for (const Option option : {Option::Output, Option::ErrorLog}) {
        if (const Directive* log = subject.sound(option)) {
            checkLogFolder(subject, *log);
            checkArrayLog(subject, *log);
        }
    }
    checkRepeats(subject);
    checkSignal(subject);
    checkUnsaid(subject);
}

} // namespace jobfit::check
