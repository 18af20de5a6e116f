#include "core/script/quoting.h"

#include "core/plan/plan.h"

#include <algorithm>

namespace jobfit {
namespace {

bool isPlain(const QString& text, QStringView punctuation) {
    return !text.isEmpty() && std::ranges::all_of(text, [punctuation](QChar character) {
        return (character.unicode() < 128 && character.isLetterOrNumber()) || punctuation.contains(character);
    });
}

QString escaped(const QString& text, QStringView special) {
    QString result;
    for (const QChar character : oneLine(text)) {
        if (special.contains(character))
            result += '\\';
        result += character;
    }
    return result;
}

QString withinShellQuotes(const QString& text) {
    QString result = escaped(text, u"\\\"$`");
    // shellcheck takes curly quotes inside double quotes for a slip, and inside single quotes for text.
    for (const QChar curly : QStringView(u"“”″‶"))
        result.replace(curly, QString("\"'%1'\"").arg(curly));
    return result;
}

} // namespace

QString oneLine(QString text) {
    const auto isControl = [](QChar character) {
        return character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
               character == QChar::ParagraphSeparator;
    };
    std::ranges::replace_if(text, isControl, QChar(' '));
    return text;
}

QString comment(const QString& text) {
    return "# " + oneLine(text);
}

QString directiveWord(const QString& text) {
    // sbatch expands nothing. The backslash before $ tells a reader, and the checker, that this is known.
    return isPlain(text, u"_-.,:/@%+&") ? text : '"' + escaped(text, u"\\\"$`") + '"';
}

QString shellWord(const QString& text) {
    // shellcheck takes a quoted ~/ for a home that failed to expand.
    if (text.startsWith("~/"))
        return "\\~" + shellWord(text.mid(1));
    return isPlain(text, u"_-./@+:") ? text : '"' + withinShellQuotes(text) + '"';
}

QString shellPath(const QString& path, const QString& ending) {
    const QString trimmed = withTilde(path);
    const bool isHome = trimmed == "~" || trimmed.startsWith("~/");
    const QString start = isHome ? "$HOME" : trimmed.startsWith('/') ? "" : "$PWD/";
    return '"' + start + withinShellQuotes(trimmed.mid(isHome ? 1 : 0)) + ending + '"';
}

QString fileStem(const QString& jobName) {
    constexpr qsizetype longestStem = 40;
    QString stem = jobName;
    std::ranges::replace_if(stem, [](QChar next) { return !next.isLetterOrNumber() && next != '_'; }, QChar(' '));
    stem = stem.simplified().left(longestStem).trimmed().replace(' ', '-');
    return stem.isEmpty() ? "job" : stem;
}

} // namespace jobfit
