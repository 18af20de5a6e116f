#pragma once

#include "tests/support/plans.h"
#include "ui/wizard.h"

#include <QMessageBox>

namespace jobfit::testing {

/// The real wizard at 800x600, worked with the keyboard.
class Driver {
public:
    Driver();
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    ui::Wizard& wizard() { return m_wizard; }
    [[nodiscard]] const Plan& plan() const { return m_wizard.planner().plan(); }
    [[nodiscard]] const Sizing& sizing() const { return m_wizard.planner().sizing(); }

    /// Sends keys to whatever has the focus. `\t` is Tab and `\n` is Return.
    static void type(const QString& text);
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Presses Tab until the widget of this name has the focus. False if it never does.
    [[nodiscard]] static bool tabTo(const QString& name);

    /// From the first page to the headroom page, with the five peaks separated by tabs.
    static void enterPeaks(const QString& peaks);

    /// The visible widget of this name, or null.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* shown(const QString& name) const {
        for (Widget* widget : m_wizard.findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }
    [[nodiscard]] QString text(const QString& name) const;

    /// Answers the dialogs that the next key opens, in turn: a file's path to type, a message box's button, or whether
    /// to take a difference.
    using Answer = std::variant<QString, QMessageBox::StandardButton, QDialog::DialogCode>;
    void willAnswer(const QList<Answer>& answers);
    [[nodiscard]] bool hasAnsweredAll() const { return m_answers.isEmpty(); }
    [[nodiscard]] const QString& lastDiff() const { return m_lastDiff; }

private:
    void answerNext();

    ui::Wizard m_wizard;
    QList<Answer> m_answers;
    QString m_lastDiff;
};

} // namespace jobfit::testing
