#pragma once

#include "core/planner/planner.h"

#include <QWidget>

namespace jobfit::ui {

class Memory;

/// Asks for the size of the cards that Slurm does not tell. Hidden where there are none.
class GpuMemoryForm : public QWidget {
    Q_OBJECT

public:
    GpuMemoryForm(Planner& planner, Memory& memory, QWidget* parent = nullptr);

    /// Gives whether it has new controls.
    bool refresh();

private:
    QWidget* fieldFor(const NodeTier& tier);

    Planner& m_planner;
    Memory& m_memory;
    /// The cluster's id, and its tiers that are asked about.
    QStringList m_asked;
    QWidget* m_fields = nullptr;
};

} // namespace jobfit::ui
