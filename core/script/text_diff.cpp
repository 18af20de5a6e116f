#include "core/script/text_diff.h"

#include "core/script/directives.h"

#include <QHash>

#include <dtl/dtl.hpp>

namespace jobfit {
namespace {

using Lines = QList<ScriptLine>;

/// For each line of `before`, its index in `after`, or -1 if it is gone.
QList<qsizetype> survivors(const Lines& before, const Lines& after) {
    // dtl's time grows with the square of the difference, so it gets only the lines that both texts have.
    const auto shared = [](const Lines& lines, const Lines& others) {
        QHash<QStringView, bool> known;
        for (const ScriptLine& line : others)
            known[line.text] = true;
        std::pair<std::vector<QStringView>, QList<qsizetype>> kept;
        for (const ScriptLine& line : lines) {
            if (known.contains(line.text)) {
                kept.first.push_back(line.text);
                kept.second << line.number - 1;
            }
        }
        return kept;
    };
    const auto [oldTexts, oldIndices] = shared(before, after);
    const auto [newTexts, newIndices] = shared(after, before);
    dtl::Diff<QStringView> diff(oldTexts, newTexts);
    diff.compose();
    QList<qsizetype> result(before.size(), -1);
    qsizetype old = 0;
    qsizetype next = 0;
    for (const auto& [text, step] : diff.getSes().getSequence()) {
        if (step.type == dtl::SES_COMMON)
            result[oldIndices.at(old)] = newIndices.at(next);
        old += step.type == dtl::SES_ADD ? 0 : 1;
        next += step.type == dtl::SES_DELETE ? 0 : 1;
    }
    return result;
}

/// Lines `from` to `to` of the old text give way to lines `newFrom` to `newTo` of the new one.
struct Hunk {
    qsizetype from;
    qsizetype to;
    qsizetype newFrom;
    qsizetype newTo;
};

QList<Hunk> hunksOf(const Lines& before, const Lines& after) {
    const QList<qsizetype> kept = survivors(before, after) << after.size();
    QList<Hunk> hunks;
    Hunk next{0, 0, 0, 0};
    for (qsizetype index = 0; index < kept.size(); ++index) {
        if (kept[index] < 0)
            continue;
        if (next.from < index || next.newFrom < kept[index])
            hunks.append({next.from, index, next.newFrom, kept[index]});
        next = {index + 1, 0, kept[index] + 1, 0};
    }
    return hunks;
}

QString joined(const Lines& lines, qsizetype from, qsizetype to, const QString& prefix = {}) {
    QString text;
    for (const ScriptLine& line : lines.sliced(from, to - from))
        text.append(prefix).append(line.text).append('\n');
    return text;
}

} // namespace

QString unifiedDiff(QStringView before, QStringView after) {
    constexpr qsizetype context = 2;
    const Lines old = linesOf(before);
    const Lines next = linesOf(after);
    const QList<Hunk> hunks = hunksOf(old, next);
    QString diff;
    for (qsizetype index = 0; index < hunks.size(); ++index) {
        const qsizetype start = std::max<qsizetype>(0, hunks[index].from - context);
        const qsizetype newStart = hunks[index].newFrom - (hunks[index].from - start);
        QString block;
        for (qsizetype done = start;; done = hunks[index++].to) {
            const Hunk& hunk = hunks[index];
            block += joined(old, done, hunk.from, " ") + joined(old, hunk.from, hunk.to, "-") +
                     joined(next, hunk.newFrom, hunk.newTo, "+");
            if (index + 1 == hunks.size() || hunks[index + 1].from - hunk.to > 2 * context)
                break;
        }
        const Hunk& last = hunks[index];
        const qsizetype end = std::min(old.size(), last.to + context);
        diff += QString("@@ -%1,%2 +%3,%4 @@\n")
                    .arg(start + 1)
                    .arg(end - start)
                    .arg(newStart + 1)
                    .arg(last.newTo + end - last.to - newStart) +
                block + joined(old, last.to, end, " ");
    }
    return diff;
}

Merge merge(QStringView base, QStringView updated, QStringView edited) {
    const Lines old = linesOf(base);
    const Lines theirs = linesOf(updated);
    const Lines mine = linesOf(edited);
    const QList<qsizetype> kept = survivors(old, mine);
    Merge result;
    const auto apply = [&](const Hunk& hunk) {
        const QString text = joined(theirs, hunk.newFrom, hunk.newTo);
        const QList<qsizetype> replaced = kept.sliced(hunk.from, hunk.to - hunk.from);
        // New lines go after the line that they follow, or else before the one that follows them.
        qsizetype at = replaced.value(0, -1);
        if (replaced.isEmpty())
            at = hunk.from == 0             ? 0
                 : kept[hunk.from - 1] >= 0 ? kept[hunk.from - 1] + 1
                                            : kept.value(hunk.from, mine.size());
        if (at < 0 || replaced.contains(-1)) {
            result.hasConflict = true;
            return;
        }
        const bool lacksFeed = at == mine.size() && !edited.isEmpty() && !edited.endsWith('\n');
        result.edits.append({at < mine.size() ? mine[at].offset : edited.size(), 0, lacksFeed ? '\n' + text : text});
        for (const qsizetype line : replaced)
            result.edits << mine[line].whole.replacedBy({});
    };
    for (const Hunk& hunk : hunksOf(old, theirs)) {
        // Line for line where that can be done, so that an edit to one does not hold back its neighbours.
        if (hunk.to - hunk.from != hunk.newTo - hunk.newFrom) {
            apply(hunk);
            continue;
        }
        for (qsizetype step = 0; step < hunk.to - hunk.from; ++step)
            apply({hunk.from + step, hunk.from + step + 1, hunk.newFrom + step, hunk.newFrom + step + 1});
    }
    return result;
}

} // namespace jobfit
