#pragma once

#include "core/plan/plan.h"

#include <QRandomGenerator>

namespace jobfit::testing {

/// Seeded plans from tiny to beyond any node, with odd names. About half fit a shipped cluster.
class RandomPlans {
public:
    explicit RandomPlans(quint32 seed) : m_random(seed) {}

    Plan next();
    /// Quotes, shell syntax, Slurm's patterns, line breaks and other scripts.
    QString oddText();
    /// Spread evenly over the orders of magnitude.
    double between(double least, double most);
    bool chance(double share) { return m_random.generateDouble() < share; }

private:
    QString pick(const QStringList& choices);
    int upTo(int most) { return m_random.bounded(1, most + 1); }
    template <class Amount>
    Amount amount(Amount unit, double least, double most);
    void addGpu(Plan& plan);
    void addShape(Plan& plan);

    QRandomGenerator m_random;
};

} // namespace jobfit::testing
