#pragma once

#include "core/base/error.h"

#include <QWidget>

class QLabel;
class QLineEdit;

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
    [[nodiscard]] bool isUnderstood() const { return m_problem.isEmpty(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void take(const QString& text);
    void showEcho();

    Commit m_commit;
    QLineEdit* m_editor;
    QLabel* m_echoLabel;
    QString m_committed;
    QString m_echo;
    QString m_problem;
    bool m_isCommitting = false;
};

} // namespace jobfit::ui
