#pragma once

#include "core/evidence/record.h"

#include <QByteArrayList>
#include <QHash>

#include <sys/types.h>

namespace jobfit::measure {

/// Keeps the latest of what two nvidia-smi loops print, and picks out one tree's part.
class GpuReadings {
public:
    static QByteArrayList cardsCommand();
    static QByteArrayList processesCommand();

    void takeCard(const QString& line);
    void takeProcess(const QString& line, Duration elapsed);

    /// The cards that any of `pids` is on.
    QMap<int, record::GpuSample> usedBy(const QList<pid_t>& pids, Duration elapsed);

private:
    struct Card {
        int index = 0;
        std::optional<Bytes> capacity;
        std::optional<Percent> busy;
    };
    struct Holding {
        std::optional<Bytes> memory;
        Duration seen;
    };

    QHash<QString, Card> m_cards;
    /// By the card's UUID and the process.
    QHash<std::pair<QString, pid_t>, Holding> m_holdings;
};

} // namespace jobfit::measure
