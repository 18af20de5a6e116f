#include "core/plan/input_list.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/plan/usage.h"

namespace jobfit {

Result<int> countInputs(const QString& path) {
    constexpr Bytes largestList = mebibyte * 128;
    return readTextFile(path, largestList).and_then([&](const QString& text) -> Result<int> {
        if (text.trimmed().contains('\r') && !text.contains('\n'))
            return failure({Tr::tr("Save it with Unix line ends (LF)."), path});
        const auto isBlank = [](QChar next) { return next.unicode() < 128 && next.isSpace(); };
        int count = 0;
        for (const QStringView line : QStringView(text).tokenize(u'\n'))
            count += std::ranges::all_of(line, isBlank) ? 0 : 1;
        if (count == 0 || count > mostTasks)
            return failure(
                {Tr::tr("A list has from 1 to %1 lines, and this one has %2.").arg(mostTasks).arg(count), path});
        return count;
    });
}

} // namespace jobfit
