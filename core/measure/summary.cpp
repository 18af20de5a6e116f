#include "core/measure/summary.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/evidence/record_usage.h"

namespace jobfit::measure {
namespace {

QString folderInWords(const record::Folder& folder) {
    // In the order of Medium.
    const std::array media{Tr::tr("a disk of unknown kind"), Tr::tr("a local SSD"), Tr::tr("a spinning disk"),
                           Tr::tr("network storage"), Tr::tr("in RAM")};
    return Tr::tr("%1 (%2)").arg(folder.path, media.at(static_cast<std::size_t>(folder.medium)));
}

QString storageRemark(const record::Header& header, bool isKnown) {
    QStringList folders;
    std::ranges::transform(header.folders, std::back_inserter(folders), folderInWords);
    if (folders.isEmpty())
        return Tr::tr("name the folders to watch with --dir");
    return (isKnown ? Tr::tr("added to %1") : Tr::tr("too many files to watch in %1")).arg(folders.join(Tr::tr(", ")));
}

QString gpuRemark(const record::Record& record, const record::Sample& whole) {
    const QMap<int, Percent> busy = meanBusy(record);
    QStringList cards;
    for (auto gpu = whole.gpus.begin(); gpu != whole.gpus.end(); ++gpu) {
        const QString card =
            Tr::tr("GPU %1: %2").arg(gpu.key()).arg(gpu->memory ? displayText(*gpu->memory) : Tr::tr("unknown"));
        cards << (busy.contains(gpu.key()) ? Tr::tr("%1, %2 busy").arg(card, displayText(busy[gpu.key()])) : card);
    }
    return cards.isEmpty() ? Tr::tr("no NVIDIA GPU showed the program") : cards.join(Tr::tr("; "));
}

} // namespace

QList<QStringList> summaryOf(const record::Record& record) {
    const evidence::Observation run = observationOf(record);
    const record::Sample whole = thinned(record.samples, 1).value(0);
    const double meanCores = whole.cpuTime / std::max(millisecond, whole.elapsed);
    // In the order of Ending.
    const std::array endings{Tr::tr("it finished"), Tr::tr("it failed"), Tr::tr("it was killed for lack of RAM"),
                             Tr::tr("it was cut short")};
    QList<QStringList> rows;
    const auto add = [&](Resource resource, const auto& peak, const QString& remark) {
        rows.append({resourceTitle(resource), peak ? displayText(*peak) : Tr::tr("unknown"), remark});
    };
    const QString elsewhere = Tr::tr("the work ran out of sight");
    add(Resource::Cpu, run.sustainedCores,
        whole.isElsewhere ? elsewhere : Tr::tr("at its busiest; %1 on average").arg(decimalText(meanCores, 2)));
    add(Resource::Vram, run.vram, gpuRemark(record, whole));
    // A program can end before the first reading.
    if (run.ram > Bytes())
        add(Resource::Ram, run.ram,
            Tr::tr("adding up its processes, as top does, gives %1").arg(displayText(whole.summedRam)));
    else
        add(Resource::Ram, std::optional<Bytes>(), whole.isElsewhere ? elsewhere : QString());
    add(Resource::Storage, run.storage, storageRemark(record.header, run.storage.has_value()));
    add(Resource::Time, run.elapsed,
        endings.at(static_cast<std::size_t>(record.ending.value_or(record::Ending::CutShort))));
    return rows;
}

} // namespace jobfit::measure
