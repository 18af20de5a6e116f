#pragma once

#include "core/planner/planner.h"

#include <QWidget>

namespace jobfit::ui {

class AmountField;

/// The questions of the planner's recipe, as it was when this was made. The rare ones are folded away.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(Planner& planner, QWidget* parent = nullptr);

    [[nodiscard]] const QString& recipeId() const { return m_recipeId; }
    void refresh();

private:
    QWidget* controlFor(const Setting& setting);
    QWidget* choiceControl(const Setting& setting);
    QWidget* flagsControl(const Setting& setting);
    QWidget* switchControl(const Setting& setting);
    AmountField* typedControl(const Setting& setting);
    QWidget* modelControl(const Setting& setting, const QStringList& presets);
    /// With no value, the setting returns to its default.
    void store(const QString& id, const std::optional<QString>& value);

    Planner& m_planner;
    QString m_recipeId;
    std::vector<std::function<void(const Settings&)>> m_shows;
};

} // namespace jobfit::ui
