#include "ui/widgets/estimate_view.h"

#include "core/base/translation.h"
#include "core/sizing/summary.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/memory_bar.h"

#include <QGridLayout>
#include <QPainter>

namespace jobfit::ui {

EstimateView::EstimateView(QWidget* parent) : QWidget(parent), m_memory(new MemoryBar) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(6);
    const auto addRow = [grid](const Row& row) {
        const int line = grid->rowCount();
        int column = 0;
        for (QLabel* cell : {row.title, row.minimum, row.value, row.reason}) {
            cell->setAlignment(Qt::AlignTop);
            grid->addWidget(cell, line, column++);
        }
        return row;
    };
    m_headings =
        addRow({headingLabel(Tr::tr("First estimate")), cellLabel(QPalette::PlaceholderText, Tr::tr("Minimum")),
                cellLabel(QPalette::PlaceholderText), hintLabel(Tr::tr("Why"))});
    for (const Resource resource : allResources) {
        m_rows[resource] = addRow({cellLabel(QPalette::Text, resourceTitle(resource)), cellLabel(QPalette::Text),
                                   headingLabel(), hintLabel()});
        m_rows[resource].value->setObjectName(idOf(resource) + "Estimate");
        m_rows[resource].minimum->setObjectName(idOf(resource) + "Minimum");
        if (resource == Resource::Vram)
            grid->addWidget(m_memory, grid->rowCount(), 0, 1, -1);
    }
    grid->setColumnMinimumWidth(2, fontMetrics().averageCharWidth() * 12);
    grid->setColumnStretch(3, 1);
}

bool EstimateView::display(const Sizing& sizing) {
    const bool hasMinimum = sizing.estimate.minimum != Amounts();
    bool hasAny = false;
    for (const Resource resource : allResources) {
        const std::optional<EstimateSummary> known = summarizeEstimate(sizing, resource);
        const EstimateSummary summary = known.value_or(EstimateSummary{Tr::tr("unknown"), {}, {}});
        const Row& row = m_rows[resource];
        row.value->setText(summary.value);
        row.minimum->setText(summary.minimum);
        row.minimum->setVisible(hasMinimum);
        row.reason->setText(summary.isOverridden ? Tr::tr("Not used: the next step has a better figure.")
                                                 : summary.reason);
        hasAny = hasAny || known;
    }
    m_headings.minimum->setVisible(hasMinimum);
    m_headings.value->setText(hasMinimum ? Tr::tr("Recommended") : Tr::tr("A guess"));
    m_memory->setVisible(sizing.estimate.gpuMemory.has_value());
    if (sizing.estimate.gpuMemory)
        m_memory->setMemory(*sizing.estimate.gpuMemory);
    return hasAny;
}

void EstimateView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorsOf(palette()).panel);
    painter.drawRoundedRect(rect(), 8, 8);
}

} // namespace jobfit::ui
