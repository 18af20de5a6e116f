#include "core/script/check_parts.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/plan/launchers.h"

#include <map>

#include <QDir>

namespace jobfit {
namespace check {
namespace {

using Option = SbatchOption;

const Directive* directiveBehind(const Diagnostic& shared, const Directives& header) {
    const QString& code = shared.code;
    if (code.contains(u"account"))
        return header.find(Option::Account);
    if (code.contains(u"partition") || code.endsWith(u"-minimum"))
        return header.find(Option::Partition);
    if (code.contains(u"qos"))
        return header.find(Option::Qos);
    if (code.startsWith(u"array"))
        return header.find(Option::Array);
    const Directive* tasks = header.findAny({Option::Tasks, Option::TasksPerNode});
    if (code.startsWith(u"nodes"))
        return header.find(Option::Nodes) != nullptr ? header.find(Option::Nodes) : tasks;
    const Directive* cores = header.findAny({Option::CpusPerTask, Option::CpusPerGpu});
    const Directive* fallback = gpuDirective(header);
    const auto either = [](const Directive* first, const Directive* other) { return first != nullptr ? first : other; };
    switch (shared.resource.value_or(Resource::Vram)) {
    case Resource::Cpu: return either(cores, either(tasks, fallback));
    case Resource::Ram: return header.findAny({Option::Memory, Option::MemoryPerCpu, Option::MemoryPerGpu});
    case Resource::Storage: return header.find(Option::Tmp);
    case Resource::Time: return header.find(Option::Time);
    case Resource::Vram: break;
    }
    return fallback;
}

} // namespace

Subject::Subject(const QString& script, const CheckContext& given)
    : context(given), header(readDirectives(script)), body(readShell(header)), request(requestOf(header)) {
    const QStringView first = header.lines.value(0).text;
    isShell = !first.contains(u"#!") || hasWord(first, {u"bash", u"sh", u"zsh", u"ksh", u"dash"});
}

void Subject::add(Severity severity, const QString& code, int line, const QString& message, const QString& remedy,
                  const QList<Fix>& fixes) {
    found.append({severity, code, Field::Script, message, remedy, fixes, {}, std::max(1, line)});
}

void Subject::addFault(Severity severity, const QString& code, int line, const QString& message, const QString& remedy,
                       const QList<Fix>& fixes) {
    add(severity, code, line, message, remedy, fixes);
    faultyLines << line;
}

void Subject::adopt(Diagnostic shared, const QList<Fix>& fixes) {
    const Directive* behind = directiveBehind(shared, header);
    if (behind != nullptr && !isSound(*behind))
        return;
    shared.field = Field::Script;
    shared.line = behind != nullptr ? behind->line() : 1;
    shared.fixes = fixes;
    found << shared;
}

bool Subject::isSound(const Directive& directive) const {
    return !faultyLines.contains(directive.line());
}

const Directive* Subject::sound(SbatchOption option) const {
    const Directive* directive = header.find(option);
    return directive != nullptr && isSound(*directive) ? directive : nullptr;
}

Fix Subject::allowing(const QString& code, const QString& label) const {
    return editFix(label, {header.adding(allowance(code))});
}

Fix Subject::valueFix(const Directive& directive, const QString& value) const {
    return editFix(Tr::tr("Write %1").arg(value), {header.changing(directive, value)});
}

Fix certain(Fix fix) {
    fix.isCertain = true;
    return fix;
}

Fix editFix(const QString& label, const QList<TextEdit>& edits) {
    return {label, {}, edits};
}

} // namespace check

namespace {

/// A thousand findings of one kind say no more than a hundred. They are all fixed just the same.
constexpr qsizetype mostOfAKind = 100;

Diagnostics allFindings(const QString& script, const CheckContext& context) {
    using namespace check;
    Subject subject(script, context);
    checkLines(subject);
    checkOptions(subject);
    checkMeaning(subject);
    if (subject.isShell)
        checkCommands(subject);
    if (subject.header.isHeterogeneous) {
        subject.add(Severity::Note, "heterogeneous", 0,
                    Tr::tr("This job has several parts, so what it asks for is unchecked."),
                    Tr::tr("On the cluster, sbatch --test-only tells whether it is taken."));
    } else {
        checkParallelism(subject);
        const NodeTier* tier = context.cluster != nullptr ? checkOnCluster(subject, *context.cluster) : nullptr;
        if (context.sizing != nullptr)
            checkAgainstUse(subject, *context.sizing, tier);
    }
    QSet<QString> allowed;
    const QString prefix = allowance({});
    for (const ScriptLine& line : std::as_const(subject.header.lines)) {
        if (line.text.startsWith(prefix))
            allowed << line.text.sliced(prefix.size()).trimmed().toString().section(' ', 0, 0);
    }
    Diagnostics& found = subject.found;
    found.removeIf(
        [&](const Diagnostic& one) { return one.severity != Severity::Error && allowed.contains(one.code); });
    std::ranges::stable_sort(found, {}, &Diagnostic::line);
    sortBySeverity(found);
    return found;
}

/// The edits of as many certain fixes as do not touch one another.
QList<TextEdit> certainEdits(const Diagnostics& findings) {
    std::map<qsizetype, qsizetype> taken;
    const auto clashes = [&](const TextEdit& edit) {
        const auto next = taken.lower_bound(edit.offset);
        return (next != taken.end() && next->first < edit.end()) ||
               (next != taken.begin() && std::prev(next)->second > edit.offset);
    };
    QList<TextEdit> edits;
    for (const Diagnostic& found : findings) {
        const auto fix = std::ranges::find_if(found.fixes, &Fix::isCertain);
        if (fix == found.fixes.end() || std::ranges::any_of(fix->edits, clashes))
            continue;
        // Lines that are added must end as the others do, so the line ends come first.
        if (found.code == "line-ends")
            return fix->edits;
        for (const TextEdit& edit : fix->edits)
            taken[edit.offset] = std::max(taken[edit.offset], edit.end());
        edits << fix->edits;
    }
    return edits;
}

} // namespace

Diagnostics checkScript(const QString& script, const CheckContext& context) {
    Diagnostics found = allFindings(script, context);
    QHash<QString, qsizetype> counts;
    Diagnostics kept;
    std::ranges::copy_if(found, std::back_inserter(kept),
                         [&](const Diagnostic& one) { return ++counts[one.code] <= mostOfAKind; });
    return kept;
}

QString withCertainFixes(QString script, const CheckContext& context) {
    // One mistake can hide another on its line, but few lines hide this many.
    constexpr int mostRounds = 30;
    QString fixed = script;
    for (int round = 0; round < mostRounds; ++round) {
        const QList<TextEdit> edits = certainEdits(allFindings(fixed, context));
        if (edits.isEmpty())
            return fixed;
        fixed = withEdits(fixed, edits);
    }
    // A fix that does not cure its finding must not pile up.
    return script;
}

QStringList existingLogFolders(const QString& script, const QString& folder) {
    const Directives header = readDirectives(script);
    const QDir start(QDir(folder).filePath(header.value(SbatchOption::Chdir)));
    QStringList found;
    for (const SbatchOption option : {SbatchOption::Output, SbatchOption::ErrorLog}) {
        if (const QString logs = header.value(option).section('/', 0, -2); !logs.isEmpty() && start.exists(logs))
            found << logs;
    }
    return found;
}

Result<QString> readScriptFile(const QString& path) {
    return readTextFile(path, largestScript, QStringConverter::Flag::ConvertInitialBom);
}

QString allowance(const QString& code) {
    return "# jobfit: allow " + code;
}

} // namespace jobfit
