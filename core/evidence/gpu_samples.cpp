#include "core/evidence/gpu_samples.h"

#include "core/base/translation.h"

namespace jobfit::evidence {

void GpuSamples::add(QStringView gpu, std::optional<Bytes> used, std::optional<Bytes> capacity, bool isBusy) {
    // Less than any CUDA context: the driver's own, on an idle card.
    constexpr Bytes idleMemory = mebibyte * 64;
    constexpr qsizetype mostGpus = 10'000;
    m_hasSamples = true;
    if ((used > idleMemory || isBusy) && !gpu.isEmpty() && m_inUse.size() < mostGpus)
        m_inUse << gpu.left(60).toString();
    if (used > idleMemory && used > m_run.vram) {
        m_run.vram = used;
        m_run.vramCapacity = capacity;
    }
}

void GpuSamples::handOver(Findings& findings, Doubts doubts) const {
    Observation run = m_run;
    run.doubts = doubts;
    if (!m_inUse.isEmpty())
        run.gpus = static_cast<int>(m_inUse.size());
    if (run.vram || (run.gpus && !m_isHidden))
        findings.add(QLatin1String("nvidia-smi"), {}, run);
    if (m_isHidden) {
        findings.complain(Tr::tr("nvidia-smi does not report the GPU's memory here, as happens inside a MIG slice."),
                          "print(torch.cuda.max_memory_reserved())");
    } else if (m_hasSamples) {
        findings.complain(Tr::tr("It shows no GPU memory in use. Sample while the program runs."), nvidiaSmiCommand());
    }
}

} // namespace jobfit::evidence
