#pragma once

#include "core/plan/usage.h"

#include <QMap>

namespace jobfit {

class TomlReader;

/// What rules multiply by: counts as they are, sizes in GB, times in hours, and switches as 0 or 1.
using Variables = QMap<QString, double>;

/// How a simple recipe works out one figure: a sum of terms, within bounds. Amounts are in the figure's base unit.
struct Rule {
    struct Step {
        double from = 0;
        double amount = 0;
    };
    /// `amount`, or the last step that the variable `by` has reached, times `factor`, and times and divided by
    /// variables.
    struct Term {
        double amount = 0;
        QString by;
        QList<Step> steps;
        double factor = 1;
        QStringList times;
        QStringList per;
    };

    QList<Term> terms;
    std::optional<double> least;
    std::optional<double> most;
    FigureKind kind = FigureKind::Guess;
    std::optional<Scope> scope;
    /// The reasoning, as shown to the user.
    QString why;

    template <class Amount>
    [[nodiscard]] Amount amount(const Variables& variables) const {
        return amountOf<Amount>(value(variables));
    }

private:
    [[nodiscard]] double value(const Variables& variables) const;
};

/// Reads the section `key` as a rule for amounts like those of `resource`, which may use only `variables`.
std::optional<Rule> readRule(TomlReader& owner, const char* key, Resource resource, const QStringList& variables);

} // namespace jobfit
