#include "core/script/check_parts.h"

#include "core/base/spelling.h"
#include "core/base/translation.h"

namespace jobfit::check {
namespace {

constexpr QStringView magic = u"#SBATCH";
constexpr QStringView dashes = u"\u2010\u2011\u2012\u2013\u2014\u2015\u2212";
constexpr QStringView doubleQuotes = u"\u201c\u201d\u201e";
constexpr QStringView singleQuotes = u"\u2018\u2019";

bool isOddSpace(QChar character) {
    return character.unicode() > 127 && character.isSpace();
}

bool isInvisible(QChar character) {
    return character == u'\u200b' || character == u'\u2060' || character == QChar::ByteOrderMark;
}

bool isTypographic(QChar character) {
    return isOddSpace(character) || isInvisible(character) || dashes.contains(character) ||
           doubleQuotes.contains(character) || singleQuotes.contains(character);
}

bool isDash(QChar character) {
    return character == '-' || dashes.contains(character);
}

/// With what a word processor or a web page has changed put back.
QString retyped(QStringView text) {
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar next = text[at];
        if (isDash(next) && (result.isEmpty() || result.back().isSpace())) {
            const qsizetype count = std::find_if_not(text.begin() + at, text.end(), isDash) - text.begin() - at;
            const bool isPlain = text.sliced(at, count) == u"-" || text.sliced(at, count) == u"--";
            // One letter alone, or with a number, is a short option.
            const bool isLong =
                at + count + 1 < text.size() && text[at + count].isLower() && text[at + count + 1].isLetter();
            result += QString(isPlain ? count : count > 1 || isLong ? 2 : 1, '-');
            at += count - 1;
        } else if (doubleQuotes.contains(next) || singleQuotes.contains(next)) {
            result += doubleQuotes.contains(next) ? '"' : '\'';
        } else if (!isInvisible(next)) {
            result += isOddSpace(next) ? QChar(' ') : isDash(next) ? QChar('-') : next;
        }
    }
    return result;
}

void checkLineEnds(Subject& subject) {
    const QStringView script = subject.header.script;
    const bool hasFeeds = script.contains('\n');
    const qsizetype first = script.indexOf(hasFeeds ? u"\r\n" : u"\r");
    if (first < 0)
        return;
    QList<TextEdit> edits;
    for (qsizetype at = first; at >= 0; at = script.indexOf(hasFeeds ? u"\r\n" : u"\r", at + 1)) {
        qsizetype start = at;
        while (hasFeeds && start > 0 && script[start - 1] == '\r')
            --start;
        edits.append({start, at - start + 1, hasFeeds ? "" : "\n"});
    }
    subject.add(Severity::Error, "line-ends", static_cast<int>(script.first(first).count('\n')) + 1,
                Tr::tr("The script has Windows or old Mac line ends, which sbatch refuses."),
                Tr::tr("Save it with Unix line ends (LF)."), {certain(editFix(Tr::tr("Convert them"), edits))});
}

void checkFirstLine(Subject& subject) {
    const QList<ScriptLine>& lines = subject.header.lines;
    const QString bash = "#!/bin/bash\n";
    const ScriptLine first = lines.value(0);
    if (first.text.startsWith(QChar::ByteOrderMark)) {
        subject.add(
            Severity::Error, "byte-order-mark", 1,
            Tr::tr("The file begins with an invisible byte-order mark, so sbatch does not take it for a script."),
            Tr::tr("Save it as UTF-8 without a BOM."), {certain(editFix(Tr::tr("Remove it"), {{0, 1}}))});
        return;
    }
    if (first.text.startsWith(u"#!")) {
        if (first.text.sliced(2).startsWith(u"bin/") || first.text.sliced(2).startsWith(u"usr/")) {
            subject.add(Severity::Error, "interpreter", 1,
                        Tr::tr("The shell's path lacks its first slash, so the job fails as it starts."),
                        Tr::tr("Begin with #!/bin/bash."), {certain(editFix(Tr::tr("Add the slash"), {{2, 0, "/"}}))});
        }
        return;
    }
    QList<TextEdit> edits{{0, 0, bash}};
    for (const ScriptLine& line : lines.first(std::min(lines.size(), subject.header.bodyStart + 1))) {
        const qsizetype slash = line.text.indexOf('/');
        const QString start = line.text.left(slash).toString().simplified().remove(' ');
        const QStringView path = line.text.mid(slash);
        const bool isShellPath = path.startsWith(u"/bin/") || path.startsWith(u"/usr/bin/");
        if (slash >= 0 &&
            (start == u"#!" || (isShellPath && line.number == 1 && QStringList{"#", "!", "!#"}.contains(start)))) {
            edits = {{0, 0, "#!" + path.toString() + '\n'}, line.whole.replacedBy({})};
            break;
        }
    }
    subject.add(Severity::Error, "interpreter", 1,
                Tr::tr("The first line does not begin with #!, so sbatch does not take the file for a script."),
                Tr::tr("Begin with #!/bin/bash, with nothing before it."),
                {certain(editFix(Tr::tr("Put it first"), edits))});
}

/// A line that is meant as a directive: the mark as it is spelt, and what follows.
struct Lookalike {
    QStringView mark;
    QStringView rest;
};

std::optional<Lookalike> lookalike(QStringView line) {
    const QStringView text = line.trimmed();
    if (text.startsWith(magic))
        return Lookalike{magic, text.sliced(magic.size())};
    const qsizetype dash = std::ranges::find_if(text, isDash) - text.begin();
    if (dash == text.size() || dash > magic.size() + 4)
        return std::nullopt;
    const QStringView mark = text.first(dash).trimmed();
    const QString word = mark.sliced(mark.startsWith('#') ? 1 : 0).trimmed().toString();
    // `##SBATCH` and `#!SBATCH` are how people switch one off, and `sbatch` is a command.
    const bool isNear = !word.isEmpty() && word[0].isLetter() && editDistance(word, magic.sliced(1)) <= 1;
    const bool isMeant = word == word.toUpper() || (mark.startsWith('#') && !mark.startsWith(u"# "));
    return isNear && isMeant ? std::optional(Lookalike{mark, text.sliced(mark.size())}) : std::nullopt;
}

void checkIgnored(Subject& subject, const ScriptLine& line, const Lookalike& meant, const TextEdit& insertion) {
    const Directives& header = subject.header;
    const bool isLate = line.number > header.bodyStart;
    const QString proper = magic.toString() + meant.rest.toString();
    const Directives alone = readDirectives(proper);
    if (meant.mark != magic && alone.all.isEmpty())
        return;
    // `#sbatch --array=1-5 job.sh` says how to submit the script.
    if (meant.mark != magic && !alone.misreadings.isEmpty() && meant.mark.back().isLower())
        return;
    const auto isGiven = [&](const Directive& one) { return one.option && header.find(*one.option) != nullptr; };
    const bool isRepeated = std::ranges::any_of(alone.all, isGiven);
    const bool mayBeOff = meant.mark.startsWith(u"# ");
    if (mayBeOff && isRepeated)
        return;
    const Span text{line.offset, line.text.size()};
    Fix repair = isLate
                     ? editFix(Tr::tr("Move it up"), {{insertion.offset, 0, proper + '\n'}, line.whole.replacedBy({})})
                     : editFix(Tr::tr("Make it a directive"), {text.replacedBy(proper)});
    // Some park spare directives at the end.
    const bool isParked =
        isLate && !subject.body.commands.isEmpty() && subject.body.commands.last().lastLine < line.number;
    const auto isRefused = [&](const Directive& one) {
        const auto clashes = [&](const auto& pair) {
            return (one.option == pair.first && header.find(pair.second) != nullptr) ||
                   (one.option == pair.second && header.find(pair.first) != nullptr);
        };
        return !isValid(one) || std::ranges::any_of(exclusiveOptions, clashes);
    };
    repair.isCertain = !mayBeOff && !isRepeated && !isParked && alone.misreadings.isEmpty() &&
                       std::ranges::none_of(alone.all, isRefused);
    QList<Fix> fixes{repair};
    if (!repair.isCertain)
        fixes << editFix(Tr::tr("Keep it off"), {text.replacedBy('#' + proper)});
    if (meant.mark != magic) {
        subject.addFault(Severity::Warning, "misspelt-directive", line.number,
                         Tr::tr("sbatch ignores “%1”, so the job runs without this.").arg(meant.mark),
                         Tr::tr("Write #SBATCH, or ##SBATCH to switch the line off."), fixes);
    } else if (isLate) {
        subject.addFault(Severity::Warning, "late-directive", line.number,
                         Tr::tr("sbatch stops reading at the first command, on line %1, so the job runs without this.")
                             .arg(header.bodyStart + 1),
                         Tr::tr("Put every directive above the first command."), fixes);
    } else {
        subject.addFault(Severity::Warning, "indented-directive", line.number,
                         Tr::tr("sbatch ignores an indented directive, so the job runs without this."),
                         Tr::tr("Start it in the first column."), fixes);
    }
}

void checkOtherLine(Subject& subject, const ScriptLine& line) {
    if (line.text.startsWith(u"#SLURM") && line.number <= subject.header.bodyStart) {
        subject.add(Severity::Warning, "old-directive", line.number,
                    Tr::tr("sbatch reads #SLURM as a directive, and complains."), Tr::tr("Write #SBATCH."),
                    {editFix(Tr::tr("Write %1").arg(magic), {{line.offset, 6, magic.toString()}})});
    } else if (const QStringView text = line.text.trimmed();
               subject.isShell && line.number > subject.header.bodyStart && !text.startsWith('#') &&
               text.endsWith(u" \\") && !line.text.endsWith('\\')) {
        const qsizetype end = line.text.lastIndexOf('\\') + 1;
        subject.add(Severity::Warning, "broken-continuation", line.number,
                    Tr::tr("A space follows the backslash, so the command ends here, without the next line."),
                    Tr::tr("Remove the space."),
                    {certain(editFix(Tr::tr("Remove it"), {{line.offset + end, line.text.size() - end}}))});
    } else if (!line.text.isEmpty() && std::ranges::any_of(line.text, isOddSpace) && line.text.trimmed().isEmpty()) {
        subject.addFault(Severity::Error, "typography", line.number,
                         Tr::tr("This line looks empty, but holds a no-break space, which is read as a command."),
                         Tr::tr("Empty it."),
                         {certain(editFix(Tr::tr("Empty it"), {{line.offset, line.text.size()}}))});
    }
}

void checkTypography(Subject& subject) {
    const QString remedy = Tr::tr("A web page or word processor changed it. Type it again.");
    const QList<DirectiveWord>& words = subject.header.words;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const DirectiveWord& word = words[index];
        // A dash or an apostrophe within a name is no slip.
        const auto isSlip = [](QChar next) {
            return isOddSpace(next) || isInvisible(next) || doubleQuotes.contains(next);
        };
        const QString name = word.unquoted.section('=', 0, 0);
        const QChar valueStart = word.unquoted.section('=', 1).append(' ').front();
        const bool isChanged = std::ranges::any_of(word.unquoted, isSlip) || singleQuotes.contains(valueStart) ||
                               (!name.isEmpty() && (isDash(name[0]) || isTypographic(name[0])) &&
                                std::ranges::any_of(name, isTypographic));
        if (!isChanged || subject.faultyLines.contains(word.line))
            continue;
        qsizetype end = word.span.end();
        for (; index + 1 < words.size() && words[index + 1].line == word.line; ++index)
            end = words[index + 1].span.end();
        const Span span{word.span.offset, end - word.span.offset};
        const QChar odd = *std::ranges::find_if(word.unquoted, isTypographic);
        const auto isOnLine = [&](const Misreading& one) { return one.word.line == word.line; };
        const auto isBad = [&](const Directive& one) { return one.line() == word.line && !isValid(one); };
        const bool isRefused =
            std::ranges::any_of(subject.header.misreadings, isOnLine) || std::ranges::any_of(subject.header.all, isBad);
        subject.addFault(
            isRefused ? Severity::Error : Severity::Warning, "typography", word.line,
            Tr::tr("“%1” (U+%2) only looks like a plain dash, space or quote, and sbatch does not read it as one.")
                .arg(odd, QString::number(odd.unicode(), 16).rightJustified(4, '0').toUpper()),
            remedy,
            {certain(editFix(Tr::tr("Retype it"),
                             {span.replacedBy(retyped(subject.header.script.sliced(span.offset, span.length)))}))});
    }
    if (!subject.isShell)
        return;
    for (const ShellCommand& command : std::as_const(subject.body.commands)) {
        for (const ShellWord& word : command.words) {
            const bool isOption = word.text.size() > 1 && dashes.contains(word.text[0]) && !word.text[1].isDigit();
            const bool hasOddSpace =
                !word.text.contains('"') && !word.text.contains('\'') &&
                (std::ranges::any_of(word.text, isOddSpace) ||
                 std::ranges::any_of(word.text, [](QChar next) { return doubleQuotes.contains(next); }));
            if ((!isOption && !hasOddSpace) || command.program == u"echo" || subject.faultyLines.contains(command.line))
                continue;
            // Whether the program wants one dash or two is a guess.
            Fix fix = editFix(Tr::tr("Retype it"), {word.span().replacedBy(retyped(word.text))});
            fix.isCertain = !isOption && !retyped(word.text).contains('"');
            subject.addFault(
                Severity::Warning, "typography", command.line,
                Tr::tr("“%1” has a dash, space or quote that only looks like a plain one.").arg(word.text.left(40)),
                remedy, {fix});
        }
    }
}

} // namespace

void checkLines(Subject& subject) {
    checkLineEnds(subject);
    checkFirstLine(subject);
    const Directives& header = subject.header;
    const TextEdit insertion = header.adding({});
    bool hasSeenOthers = header.find(SbatchOption::IgnorePbs) != nullptr;
    for (const ScriptLine& line : header.lines) {
        // sbatch looks for these in the whole file.
        if (!hasSeenOthers && (line.text.startsWith(u"#PBS") || line.text.startsWith(u"#BSUB"))) {
            hasSeenOthers = true;
            subject.add(Severity::Warning, "other-scheduler", line.number,
                        Tr::tr("sbatch obeys some directives of PBS and LSF too. What these ask for is unchecked."),
                        Tr::tr("Rewrite them as #SBATCH lines, or have sbatch ignore them."),
                        {editFix(Tr::tr("Ignore them"), {header.adding(directive(SbatchOption::IgnorePbs))})});
        }
        const bool isRead = line.number <= header.bodyStart && line.text.startsWith(magic);
        if (isRead || subject.body.textLines.contains(line.number))
            continue;
        if (const std::optional<Lookalike> meant = lookalike(line.text))
            checkIgnored(subject, line, *meant, insertion);
        else
            checkOtherLine(subject, line);
    }
    checkTypography(subject);
}

} // namespace jobfit::check
