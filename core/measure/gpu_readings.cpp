#include "core/measure/gpu_readings.h"

#include "core/evidence/fields.h"

namespace jobfit::measure {
namespace {

/// nvidia-smi marks no end of a round, so a process has left a card once it has missed this much.
constexpr Duration staleness = millisecond * 2500;

QByteArrayList loopOver(const QByteArray& query) {
    return {"nvidia-smi", query, "--format=csv,noheader,nounits", "-l", "1"};
}

} // namespace

QByteArrayList GpuReadings::cardsCommand() {
    return loopOver("--query-gpu=index,uuid,memory.total,utilization.gpu");
}

QByteArrayList GpuReadings::processesCommand() {
    return loopOver("--query-compute-apps=pid,gpu_uuid,used_gpu_memory");
}

void GpuReadings::takeCard(const QString& line) {
    const QStringList cells = line.split(',');
    bool hasIndex = false;
    const int index = cells.first().toInt(&hasIndex);
    if (!hasIndex || cells.size() != 4)
        return;
    // In place of a number there may be [N/A] or [Insufficient Permissions].
    bool hasBusy = false;
    const Percent busy(cells.at(3).toInt(&hasBusy));
    m_cards[cells.at(1).trimmed()] = {index, evidence::sizeIn(cells.at(2).trimmed(), mebibyte),
                                      hasBusy ? std::optional(busy) : std::nullopt};
}

void GpuReadings::takeProcess(const QString& line, Duration elapsed) {
    const QStringList cells = line.split(',');
    if (const pid_t pid = cells.first().toInt(); pid > 0 && cells.size() == 3)
        m_holdings[{cells.at(1).trimmed(), pid}] = {evidence::sizeIn(cells.at(2).trimmed(), mebibyte), elapsed};
}

QMap<int, record::GpuSample> GpuReadings::usedBy(const QList<pid_t>& pids, Duration elapsed) {
    m_holdings.removeIf([&](const auto& holding) { return holding.value().seen + staleness < elapsed; });
    QMap<int, record::GpuSample> used;
    QList<int> withNeighbours;
    for (auto holding = m_holdings.cbegin(); holding != m_holdings.cend(); ++holding) {
        const auto card = m_cards.constFind(holding.key().first);
        if (card == m_cards.cend())
            continue;
        if (!pids.contains(holding.key().second)) {
            withNeighbours << card->index;
            continue;
        }
        record::GpuSample& gpu = used[card->index];
        gpu = {holding->memory ? gpu.memory.value_or(Bytes()) + *holding->memory : gpu.memory, card->capacity,
               card->busy};
    }
    // How busy a card is, is known only for all its processes together.
    for (const int index : std::as_const(withNeighbours)) {
        if (used.contains(index))
            used[index].busy.reset();
    }
    return used;
}

} // namespace jobfit::measure
