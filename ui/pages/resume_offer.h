#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jobfit::ui {

class FileActions;
class Memory;

/// Offers the latest plan that a lost window left unsaved. Hidden if there is none.
class ResumeOffer : public QWidget {
    Q_OBJECT

public:
    ResumeOffer(Memory& memory, FileActions& files, QWidget* parent = nullptr);

    void refresh();

private:
    Memory& m_memory;
    QLabel* m_text;
};

} // namespace jobfit::ui
