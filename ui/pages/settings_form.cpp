#include "ui/pages/settings_form.h"

#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/workload/model_choice.h"
#include "ui/awaited.h"
#include "ui/file_choice.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/folder_button.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace jobfit::ui {
namespace {

/// As the setting stores it. A field lends its unit to a bare number, and never measures a folder itself.
Result<QString> storedText(const Setting& setting, const QString& text) {
    const auto exact = [](auto amount) { return exactText(amount); };
    if (setting.kind == SettingKind::Size)
        return parseSize(text, gibibyte).transform(exact);
    return setting.kind == SettingKind::Time ? parseDuration(text, hour).transform(exact) : setting.normalized(text);
}

} // namespace

SettingsForm::SettingsForm(Planner& planner, QWidget* parent)
    : QWidget(parent), m_planner(planner), m_recipeId(planner.recipe().id) {
    auto* usual = new Form;
    auto* rare = new Form;
    QStringList rareIds;
    for (const Setting& setting : planner.recipe().settings) {
        Form* form = setting.advanced ? rare : usual;
        QWidget* control = controlFor(setting);
        form->addRow(setting.kind == SettingKind::Switch ? QString() : translateData(setting.label), control,
                     translateData(setting.help));
        m_shows.emplace_back([=](const Settings& all) { form->setRowShown(control, Recipe::applies(setting, all)); });
        if (setting.advanced)
            rareIds << setting.id;
    }
    auto* fold = new Fold(Tr::tr("More settings"), "settingsFold", rare);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addLayout(usual);
    column->addWidget(fold);
    fold->setVisible(!rareIds.isEmpty());
    m_shows.emplace_back([this, fold, rareIds](const Settings&) {
        fold->setChangeCount(static_cast<int>(std::ranges::count_if(rareIds, [this](const QString& id) {
            const QString usualValue = m_planner.recipe().findSetting(id)->defaultValue;
            return m_planner.plan().settings.value(id, usualValue) != usualValue;
        })));
    });
}

QWidget* SettingsForm::controlFor(const Setting& setting) {
    switch (setting.kind) {
    case SettingKind::Choice: return choiceControl(setting);
    case SettingKind::Flags: return flagsControl(setting);
    case SettingKind::Switch: return switchControl(setting);
    case SettingKind::LanguageModel: return modelControl(setting, languagePresetNames());
    case SettingKind::VisionModel: return modelControl(setting, visionPresetNames());
    default: return typedControl(setting);
    }
}

void SettingsForm::refresh() {
    const Settings settings = m_planner.recipe().completed(m_planner.plan().settings);
    for (const auto& show : m_shows)
        show(settings);
}

void SettingsForm::store(const QString& id, const std::optional<QString>& value) {
    m_planner.edit([&](Plan& plan) {
        if (value)
            plan.settings[id] = *value;
        else
            plan.settings.remove(id);
    });
}

QWidget* SettingsForm::switchControl(const Setting& setting) {
    auto* box = new QCheckBox(withoutMnemonic(translateData(setting.label)));
    box->setObjectName(setting.id);
    connect(box, &QCheckBox::clicked, this, [this, id = setting.id](bool isOn) { store(id, isOn ? "true" : "false"); });
    m_shows.emplace_back([box, id = setting.id](const Settings& all) { box->setChecked(all.value(id) == "true"); });
    return box;
}

AmountField* SettingsForm::typedControl(const Setting& setting) {
    auto* field =
        new AmountField(setting.id, setting.defaultValue, [this, setting](const QString& text) -> Result<QString> {
            if (text.trimmed().isEmpty()) {
                store(setting.id, std::nullopt);
                return setting.defaultValue;
            }
            // A model can be named by its file.
            const Result<QString> stored = setting.kind == SettingKind::LanguageModel
                                               ? awaited(window(), [=] { return storedText(setting, text); })
                                               : storedText(setting, text);
            return stored.transform([&](const QString& value) {
                store(setting.id, value);
                return setting.typedText(value);
            });
        });
    if (setting.measurable)
        new FolderButton(*field, setting.suffixes);
    m_shows.emplace_back([field, setting](const Settings& all) {
        const QString value = all.value(setting.id);
        field->display(setting.typedText(value), setting.echo(value));
    });
    return field;
}

QWidget* SettingsForm::modelControl(const Setting& setting, const QStringList& presets) {
    AmountField* field = typedControl(setting);
    QLineEdit* editor = field->editor();
    field->putEchoBelow();
    editor->setPlaceholderText(Tr::tr("a name, or a size like 7B"));
    auto* completer = new QCompleter(presets, editor);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(16);
    editor->setCompleter(completer);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), field, &AmountField::enter);
    connect(completer, qOverload<const QString&>(&QCompleter::highlighted), field, &AmountField::enter);

    auto* list = new QPushButton(Tr::tr("List"));
    list->setObjectName("modelList");
    connect(list, &QPushButton::clicked, editor, [editor, completer] {
        editor->setFocus(Qt::OtherFocusReason);
        completer->setCompletionPrefix({});
        completer->complete();
    });
    field->addButton(list);
    if (setting.kind == SettingKind::LanguageModel) {
        auto* open = new QPushButton(Tr::tr("config.json…"));
        open->setObjectName("modelFile");
        connect(open, &QPushButton::clicked, field, [this, field] {
            const QString path = chooseFile(
                window(), {FileQuestion::Open, Tr::tr("Open a model's config.json"), Tr::tr("JSON (*.json)")});
            if (!path.isEmpty())
                field->enter(path);
        });
        field->addButton(open);
    }
    return field;
}

QWidget* SettingsForm::choiceControl(const Setting& setting) {
    auto* combo = choiceBox(setting.id);
    if (!setting.unset.isEmpty())
        combo->addItem(translateData(setting.unset), QString());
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
