#include "ui/pages/headroom_page.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/sizing/summary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/form.h"
#include "ui/widgets/use_bar.h"

#include <QSlider>

namespace jobfit::ui {
namespace {

constexpr int sliderEnd = 100;

} // namespace

HeadroomPage::HeadroomPage(Planner& planner)
    : StepPage(planner, Tr::tr("Add headroom"),
               Tr::tr("No two runs are alike, so ask for a little more than the peak. About 20% is usual. If the "
                      "program's use comes in spikes, more trials are worth more than more headroom.")) {}

QWidget* HeadroomPage::build(QVBoxLayout& body) {
    QWidget* usual = slider(std::nullopt);
    auto* form = new Form;
    form->addRow(Tr::tr("Headroom"), usual);
    auto* each = new Form;
    for (const Resource resource : allResources)
        each->addRow(resourceTitle(resource), slider(resource));
    body.addSpacing(2);
    body.addLayout(form);
    body.addSpacing(4);
    body.addLayout(table());
    body.addWidget(hintLabel(Tr::tr("The green band is 70 to 90%, a well-sized request. Rounding up may leave a "
                                    "figure a little under it, which is fine.")));
    body.addWidget(bindings().fold(Tr::tr("Set it for each resource"), "headroomFold", each,
                                   [](const Plan& plan) { return plan.headroom.own != Headroom().own; }));
    body.addWidget(diagnosticList());
    body.addStretch();
    return usual;
}

QWidget* HeadroomPage::slider(std::optional<Resource> resource) {
    auto* control = new QSlider(Qt::Horizontal);
    control->setObjectName(resource ? idOf(*resource) + "Headroom" : "headroom");
    control->setPageStep(5);
    QLabel* value = headingLabel({}, resource ? 1 : 1.2);
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    value->setFixedWidth(fontMetrics().averageCharWidth() * 8);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(control, 1);
    layout->addWidget(value);
    row->setFocusProxy(control);

    connect(control, &QSlider::valueChanged, this, [this, resource](int position) {
        planner().edit([&](Plan& plan) {
            const Percent percent(position);
            // Back at the usual value, a resource follows the main slider again.
            if (resource)
                plan.headroom.own[*resource] = percent == plan.headroom.usual ? std::nullopt : std::optional(percent);
            else
                plan.headroom.usual = percent;
        });
    });
    bindings().watch([=](const Plan& plan) {
        const Percent percent = resource ? plan.headroom.of(*resource) : plan.headroom.usual;
        const int position = static_cast<int>(percent.count());
        const QSignalBlocker quiet(control);
        control->setMaximum(std::max({sliderEnd, position, control->maximum()}));
        control->setValue(position);
        value->setText(displayText(percent));
    });
    return row;
}

QLayout* HeadroomPage::table() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(9);
    const QStringList headings{
        {}, Tr::tr("Peak"), {}, Tr::tr("With headroom"), {}, Tr::tr("Request"), Tr::tr("Used at the peak")};
    for (int column = 0; column < headings.size(); ++column)
        grid->addWidget(cellLabel(QPalette::PlaceholderText, headings.at(column)), 0, column);
    for (const Resource resource : allResources) {
        const int line = grid->rowCount();
        Row& row = m_rows[resource];
        row = {cellLabel(QPalette::Text), cellLabel(QPalette::Text), headingLabel(), new UseBar};
        row.request->setObjectName(idOf(resource) + "Request");
        row.need->setObjectName(idOf(resource) + "Need");
        row.use->setAccessibleName(Tr::tr("%1: share of the request used").arg(resourceTitle(resource)));
        const auto arrow = [] { return cellLabel(QPalette::PlaceholderText, QStringLiteral("→")); };
        int column = 0;
        for (QWidget* cell :
             std::initializer_list<QWidget*>{cellLabel(QPalette::Text, resourceTitle(resource)), row.peak, arrow(),
                                             row.need, arrow(), row.request, row.use})
            grid->addWidget(cell, line, column++);
    }
    // Wide enough that the columns stand still while the slider moves.
    const int letter = fontMetrics().averageCharWidth();
    grid->setColumnMinimumWidth(0, letter * 17 + 2);
    grid->setColumnMinimumWidth(1, letter * 9);
    grid->setColumnMinimumWidth(5, letter * 17);
    grid->setColumnStretch(6, 1);
    return grid;
}

void HeadroomPage::refresh() {
    for (const Resource resource : allResources) {
        const ResourceSummary summary = summarize(planner().sizing(), resource);
        const Row& row = m_rows[resource];
        row.peak->setText(summary.peak);
        row.need->setText(summary.need);
        row.request->setText(summary.request);
        row.use->setUse(summary.use);
    }
}

Diagnostics HeadroomPage::diagnostics() const {
    Diagnostics found = diagnosticsOf({Field::Peaks, Field::Headroom});
    // The step before has said all the rest.
    found.removeIf([](const Diagnostic& one) {
        return one.field == Field::Peaks && !one.code.startsWith("unknown-") && one.code != "no-storage" &&
               one.code != "lower-bound";
    });
    return found;
}

} // namespace jobfit::ui
