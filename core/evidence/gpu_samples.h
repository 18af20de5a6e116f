#pragma once

#include "core/evidence/findings.h"

#include <QSet>

namespace jobfit::evidence {

/// The fullest card, and how many were in use, over nvidia-smi's samples in any of its forms.
class GpuSamples {
public:
    /// `gpu` tells the cards apart; empty if the output does not.
    void add(QStringView gpu, std::optional<Bytes> used, std::optional<Bytes> capacity, bool isBusy);
    /// The output has a place for memory, but no number in it.
    void noteHidden() { m_isHidden = true; }
    void handOver(Findings& findings, Doubts doubts) const;

private:
    Observation m_run;
    QSet<QString> m_inUse;
    bool m_hasSamples = false;
    bool m_isHidden = false;
};

} // namespace jobfit::evidence
