#pragma once

#include "core/base/error.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace jobfit::ui {

/// A typed amount, with an echo of how it was understood, or of why it was not.
class AmountField : public QWidget {
    Q_OBJECT

public:
    /// Stores the text's amount in the plan, and gives its exact text. Blank text clears it.
    using Commit = std::function<Result<QString>(const QString&)>;

    AmountField(const QString& name, const QString& example, Commit commit, QWidget* parent = nullptr);

    /// Shows the plan's amount, leaving the text alone if that is where the amount came from.
    void display(const QString& exactText, const QString& echo);
    /// As if the user had typed it.
    void enter(const QString& text);
    /// In the echo's place until the next change: why something other than typing came to nothing.
    void showNotice(const QString& notice);
    /// Between the text and its echo.
    void addButton(QPushButton* button);
    /// For a long text, which then takes the width.
    void putEchoBelow();

    [[nodiscard]] QLineEdit* editor() const { return m_editor; }
    [[nodiscard]] bool isUnderstood() const { return m_problem.isEmpty(); }

signals:
    void understandingChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void take(const QString& text);
    void showEcho();

    Commit m_commit;
    QLineEdit* m_editor;
    QLabel* m_echoLabel;
    QHBoxLayout* m_row;
    QString m_committed;
    QString m_echo;
    QString m_problem;
    QString m_notice;
    bool m_isCommitting = false;
};

} // namespace jobfit::ui
