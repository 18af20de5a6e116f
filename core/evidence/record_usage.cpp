#include "core/evidence/record_usage.h"

namespace jobfit::record {
namespace {

/// The clock's ticks, and a helper thread, put a serial program a little over one core.
constexpr Percent serialNoise{5};
constexpr Percent idleGpu{5};
constexpr Percent starvedGpu{50};
/// Before this, a program may still have been loading.
constexpr Duration settled = second * 10;

std::optional<Bytes> fullestGpu(const Sample& sample) {
    std::optional<Bytes> most;
    for (const GpuSample& gpu : sample.gpus)
        most = std::max(most, gpu.memory);
    return most;
}

template <class Read>
History historyOf(const QList<Sample>& samples, const Sample& whole, Read read) {
    const auto peak = read(whole);
    if (!peak || peak->isZero() || whole.elapsed.isZero())
        return {};
    History history(historyLength);
    double start = 0;
    for (const Sample& sample : samples) {
        const double end = sample.elapsed / whole.elapsed * historyLength;
        const auto amount = read(sample);
        const Percent share(amount ? std::llround(*amount / *peak * 100) : 0);
        for (int step = static_cast<int>(start); step < end; ++step)
            history[step] = std::max(history[step], share);
        start = end;
    }
    return history;
}

void takeCores(evidence::Observation& run, const Header& header, const Sample& whole) {
    if (!whole.cores || whole.cores->isZero())
        return;
    const bool isSerial = *whole.cores <= increasedBy(core, serialNoise);
    const Cores here = isSerial ? std::min(*whole.cores, core) : *whole.cores;
    run.doubts.setFlag(Doubt::Serial, isSerial && here > core / 2 && header.allocatedCores > 1 && !header.tasks);
    run.doubts.setFlag(Doubt::CpuCapped, header.allocatedCores && evidence::usesAll(here, *header.allocatedCores));
    // The other nodes' tasks are taken to be like this one's.
    run.sustainedCores = here / header.tasksHere.value_or(1) * header.tasks.value_or(1);
}

void takeGpus(evidence::Observation& run, const Record& record, const Sample& whole) {
    run.vram = fullestGpu(whole);
    for (const GpuSample& gpu : whole.gpus) {
        if (gpu.memory && gpu.memory == run.vram)
            run.vramCapacity = gpu.capacity;
    }
    if (!whole.gpus.isEmpty())
        run.gpus = static_cast<int>(whole.gpus.size()) * std::min(record.header.nodes.value_or(1), mostNodes);
    run.doubts.setFlag(Doubt::GpuUnseen, record.header.hasGpu ? !run.vram : !whole.gpus.isEmpty() && !run.vram);
    if (whole.elapsed < settled)
        return;
    const bool cpuIsBusy =
        evidence::usesAll(amountOf<Cores>(whole.cpuTime / whole.elapsed * static_cast<double>(core.count())), 1);
    for (const Percent busy : meanBusy(record)) {
        if (busy < idleGpu)
            run.doubts |= Doubt::GpuIdle;
        else if (busy < starvedGpu && cpuIsBusy)
            run.doubts |= Doubt::GpuStarved;
    }
}

} // namespace

QMap<int, Percent> meanBusy(const Record& record) {
    QMap<int, std::pair<double, double>> sums;
    Duration start;
    for (const Sample& sample : record.samples) {
        const double seconds = std::max(Duration(), sample.elapsed - start) / second;
        for (auto gpu = sample.gpus.begin(); gpu != sample.gpus.end(); ++gpu) {
            if (!gpu->busy || seconds <= 0)
                continue;
            sums[gpu.key()].first += seconds * static_cast<double>(gpu->busy->count());
            sums[gpu.key()].second += seconds;
        }
        start = sample.elapsed;
    }
    QMap<int, Percent> means;
    for (auto sum = sums.cbegin(); sum != sums.cend(); ++sum)
        means[sum.key()] = Percent(std::llround(sum->first / sum->second));
    return means;
}

evidence::Observation observationOf(const Record& record) {
    evidence::Observation run;
    run.source = Source::Measured;
    if (record.samples.isEmpty())
        return run;
    const Sample whole = thinned(record.samples, 1).first();
    run.elapsed = whole.elapsed;
    run.storage = whole.storage;
    run.nodes = record.header.nodes;
    run.tasks = record.header.tasks;
    run.history[Resource::Storage] = historyOf(record.samples, whole, std::mem_fn(&Sample::storage));
    run.doubts.setFlag(Doubt::GrowthOnly, whole.storage > Bytes());
    if (whole.isElsewhere) {
        run.doubts |= Doubt::Elsewhere;
    } else {
        run.ram = whole.ram;
        run.summedRam = whole.summedRam;
        run.summedRamIsEnforced = record.header.enforcesSummedRam;
        takeCores(run, record.header, whole);
        takeGpus(run, record, whole);
        run.history[Resource::Cpu] = historyOf(record.samples, whole, std::mem_fn(&Sample::cores));
        run.history[Resource::Vram] = historyOf(record.samples, whole, fullestGpu);
        run.history[Resource::Ram] =
            historyOf(record.samples, whole, [](const Sample& sample) { return std::optional(sample.ram); });
    }
    const Ending ending = record.ending.value_or(Ending::CutShort);
    run.doubts.setFlag(Doubt::CutShort, ending == Ending::CutShort);
    run.outcome = ending == Ending::Completed  ? Outcome::Completed
                  : ending == Ending::OutOfRam ? Outcome::OutOfRam
                                               : Outcome::Stopped;
    return run;
}

} // namespace jobfit::record
