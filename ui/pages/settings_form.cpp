#include "ui/pages/settings_form.h"

#include "core/base/translation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>

namespace jobfit::ui {

SettingsForm::SettingsForm(Planner& planner, QWidget* parent)
    : QWidget(parent), m_planner(planner), m_recipeId(planner.recipe().id) {
    auto* form = new Form;
    setLayout(form);
    for (const Setting& setting : planner.recipe().settings) {
        QWidget* control = setting.kind == SettingKind::Flags ? flagsControl(setting) : choiceControl(setting);
        control->setObjectName(setting.id);
        form->addRow(translateData(setting.label), control, translateData(setting.help));
    }
}

void SettingsForm::refresh() {
    const Settings settings = m_planner.recipe().completed(m_planner.plan().settings);
    for (const auto& show : m_shows)
        show(settings);
}

void SettingsForm::store(const QString& id, const QString& value) {
    m_planner.edit([&](Plan& plan) { plan.settings[id] = value; });
}

QWidget* SettingsForm::choiceControl(const Setting& setting) {
    auto* combo = choiceBox({});
    for (const SettingOption& option : setting.options)
        combo->addItem(translateData(option.label), option.id);
    connect(combo, &QComboBox::activated, this,
            [this, combo, id = setting.id] { store(id, combo->currentData().toString()); });
    m_shows.emplace_back([combo, id = setting.id](const Settings& settings) {
        combo->setCurrentIndex(combo->findData(settings.value(id)));
    });
    return combo;
}

QWidget* SettingsForm::flagsControl(const Setting& setting) {
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(14);
    for (const SettingOption& option : setting.options) {
        auto* box = new QCheckBox(withoutMnemonic(translateData(option.label)));
        box->setObjectName(option.id);
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, group, id = setting.id] {
            QStringList checked;
            for (const QCheckBox* sibling : group->findChildren<QCheckBox*>()) {
                if (sibling->isChecked())
                    checked << sibling->objectName();
            }
            store(id, checked.join(','));
        });
        m_shows.emplace_back([box, id = setting.id](const Settings& settings) {
            box->setChecked(settings.value(id).split(',').contains(box->objectName()));
        });
    }
    row->addStretch();
    return group;
}

} // namespace jobfit::ui
