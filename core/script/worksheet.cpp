#include "core/script/worksheet.h"

#include "core/base/translation.h"
#include "core/script/quoting.h"
#include "core/sizing/summary.h"

namespace jobfit {
namespace {

QString markdownText(const QString& text) {
    QString result;
    for (const QChar character : oneLine(text)) {
        if (QStringView(u"\\`*_[]<>|#&~$!").contains(character))
            result += '\\';
        result += character;
    }
    return result;
}

QString tableRow(QStringList cells) {
    std::ranges::transform(cells, cells.begin(), markdownText);
    return "| " + cells.join(" | ") + " |";
}

QString question(Resource resource) {
    switch (resource) {
    case Resource::Cpu: return Tr::tr("Cores the program can use");
    case Resource::Vram: return Tr::tr("Peak GPU memory");
    case Resource::Ram: return Tr::tr("Peak RAM");
    case Resource::Storage: return Tr::tr("Storage");
    case Resource::Time: break;
    }
    return Tr::tr("Wall time");
}

QString storagePurpose(const Sizing& sizing) {
    if (!sizing.needs.storageItems)
        return Tr::tr("The storage is not itemised.");
    return Tr::tr("The storage is for: %1.").arg(itemsInWords(*sizing.needs.storageItems));
}

QStringList recipeLines(const Sizing& sizing) {
    const bool hasMinimum = sizing.estimate.minimum != Amounts();
    const auto row = [hasMinimum](const QString& title, const EstimateSummary& cells) {
        return tableRow(hasMinimum ? QStringList{title, cells.minimum, cells.value, cells.reason}
                                   : QStringList{title, cells.value, cells.reason});
    };
    QStringList rows;
    for (const Resource resource : allResources) {
        if (const std::optional<EstimateSummary> summary = summarizeEstimate(sizing, resource))
            rows << row(resourceTitle(resource), *summary);
    }
    if (rows.isEmpty())
        return rows;
    const EstimateSummary headings{hasMinimum ? Tr::tr("Recommended") : Tr::tr("Estimate"), Tr::tr("Minimum"),
                                   Tr::tr("Why")};
    return QStringList{QString(), row(Tr::tr("The recipe"), headings),
                       QString("|---").repeated(hasMinimum ? 4 : 3) + '|'} +
           rows;
}

} // namespace

QString writeWorksheet(const Plan& plan, const Sizing& sizing, const Cluster* cluster) {
    const QString name = plan.job.name.trimmed();
    QStringList lines{
        "# " + markdownText(name.isEmpty() ? Tr::tr("Sizing worksheet") : Tr::tr("Sizing worksheet: %1").arg(name)),
        QString(),
        tableRow({Tr::tr("Question"), Tr::tr("Peak"), Tr::tr("With headroom"), Tr::tr("Request"), Tr::tr("Evidence")}),
        "|---|---|---|---|---|"};
    for (const Resource resource : allResources) {
        const ResourceSummary row = summarize(sizing, resource);
        lines << tableRow({question(resource), row.peak, row.need, row.request, row.source});
    }
    lines << recipeLines(sizing);
    QStringList remarks;
    if (sizing.needs.storage.value)
        remarks << storagePurpose(sizing);
    if (const QString place = placeText(sizing.demand.placement); !place.isEmpty())
        remarks << Tr::tr("It goes in %1.").arg(place);
    if (cluster != nullptr && !sizing.request.tier.isEmpty())
        remarks << Tr::tr("The request is for the tier %1 of %2.").arg(sizing.request.tier, cluster->title);
    if (!remarks.isEmpty())
        lines << QString() << markdownText(remarks.join(' '));
    if (!sizing.diagnostics.isEmpty())
        lines << QString();
    for (const Diagnostic& found : sizing.diagnostics)
        lines << "- **" + severityTitle(found.severity) + ":** " + markdownText(found.message + ' ' + found.remedy);
    return lines.join('\n') + '\n';
}

QString chartTitle(const Sizing& sizing) {
    return sizing.chosen ? Tr::tr("%1 on each tier").arg(resourceTitle(decidingResource(sizing))) : QString();
}

QList<qsizetype> chartedTiers(const Sizing& sizing) {
    constexpr qsizetype mostBars = 8;
    return sizing.chosen ? nearestTiers(sizing, mostBars) : QList<qsizetype>();
}

QString writeChart(const Plan& plan, const Sizing& sizing) {
    constexpr qsizetype width = 30;
    constexpr qsizetype overflow = 6;
    const QList<qsizetype> tiers = chartedTiers(sizing);
    if (tiers.isEmpty())
        return {};
    qsizetype nameWidth = 0;
    for (const qsizetype tier : tiers)
        nameWidth = std::max(nameWidth, sizing.tiers.at(tier).name().size());
    const auto cells = [](double share) { return static_cast<qsizetype>(std::ceil(std::min(share, 2.0) * width)); };
    QString text =
        "\n## " + markdownText(chartTitle(sizing)) + "\n\n" +
        markdownText(Tr::tr("█ is the peak, ▒ the headroom and · what is spare. The line is all that a node has.")) +
        "\n\n";
    for (const qsizetype tier : tiers) {
        const TierFit& fit = sizing.tiers.at(tier);
        const std::optional<Load> load = loadOn(fit, sizing, decidingResource(sizing));
        const QString bar =
            load ? QString(cells(load->peak), u'█').leftJustified(cells(load->need), u'▒').leftJustified(width, u'·')
                 : QString();
        text += QString(tier == sizing.chosen ? "    > " : "      ") +
                oneLine(fit.name()).leftJustified(nameWidth + 1) +
                bar.leftJustified(width + overflow, ' ', true).insert(width, u'│') +
                (load ? shareText(load->need) : Tr::tr("unknown")).rightJustified(5) + "  " +
                oneLine(verdictOn(sizing, tier, plan).join(Tr::tr(", "))) + '\n';
    }
    return text;
}

} // namespace jobfit
