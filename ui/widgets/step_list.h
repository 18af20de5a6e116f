#pragma once

#include <QWidget>

class QAbstractButton;

namespace jobfit::ui {

/// The wizard's side: its name, the steps, and the choice of light or dark.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(const QStringList& titles, QWidget* parent = nullptr);

    void setTitle(int step, const QString& title);
    void setState(int step, bool isReachable, bool isCurrent);

signals:
    void stepChosen(int step);
    /// Not valid where it is the system's again.
    void themeChosen(const QVariant& isDark);
    /// Empty for the system's.
    void languageChosen(const QString& language);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QList<QAbstractButton*> m_buttons;
};

} // namespace jobfit::ui
