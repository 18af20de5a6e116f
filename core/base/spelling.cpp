#include "core/base/spelling.h"

#include <algorithm>
#include <numeric>

namespace jobfit {

int editDistance(QStringView one, QStringView other) {
    const auto same = [&](qsizetype left, qsizetype right) { return one[left].toLower() == other[right].toLower(); };
    QList<int> older;
    QList<int> last(other.size() + 1);
    std::ranges::iota(last, 0);
    for (qsizetype row = 0; row < one.size(); ++row) {
        QList<int> next{last.first() + 1};
        for (qsizetype column = 0; column < other.size(); ++column) {
            int best = std::min({last[column + 1] + 1, next[column] + 1, last[column] + (same(row, column) ? 0 : 1)});
            if (row > 0 && column > 0 && same(row, column - 1) && same(row - 1, column))
                best = std::min(best, older[column - 1] + 1);
            next << best;
        }
        older = std::exchange(last, next);
    }
    return last.last();
}

QStringList nearestWords(QStringView typed, const QStringList& words) {
    int least = static_cast<int>(std::min<qsizetype>(3, (typed.size() + 2) / 4));
    QStringList nearest;
    for (const QString& word : words) {
        const int distance = std::abs(word.size() - typed.size()) > least ? least + 1 : editDistance(typed, word);
        if (distance < least)
            nearest.clear();
        least = std::min(least, distance);
        if (distance == least)
            nearest << word;
    }
    return nearest;
}

} // namespace jobfit
