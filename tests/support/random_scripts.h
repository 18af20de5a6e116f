#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace jobfit::testing {

/// Seeded scripts whose headers are spelt in every way that sbatch takes, and in about half of them damaged.
class RandomScripts {
public:
    explicit RandomScripts(quint32 seed) : m_random(seed) {}

    QString next();

private:
    bool chance(double share) { return m_random.generateDouble() < share; }
    QString pick(const QStringList& choices) { return choices.at(m_random.bounded(choices.size())); }
    QString spelt(const QString& name, const QString& letter, QString value);
    QString damaged(QString text);

    QRandomGenerator m_random;
};

} // namespace jobfit::testing
