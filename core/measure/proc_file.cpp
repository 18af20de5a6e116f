#include "core/measure/proc_file.h"

#include <array>
#include <ctime>
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

namespace jobfit::measure {

QByteArray readProc(const QByteArray& path) {
    QByteArray text;
    const int file = open(path.constData(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return text;
    std::array<char, 4096> buffer{};
    for (ssize_t length = 0; (length = read(file, buffer.data(), buffer.size())) > 0;)
        text.append(buffer.data(), length);
    close(file);
    return text;
}

QByteArray procPath(pid_t pid, const char* name) {
    return "/proc/" + QByteArray::number(pid) + '/' + name;
}

std::optional<qint64> numberAfter(const QByteArray& text, const char* key) {
    const QByteArray marker = QByteArray("\n") + key;
    const qsizetype start = text.indexOf(marker);
    if (start < 0)
        return std::nullopt;
    return std::strtoll(text.constData() + start + marker.size(), nullptr, 10);
}

Bytes sizeAfter(const QByteArray& text, const char* key) {
    return kibibyte * numberAfter(text, key).value_or(0);
}

QList<int> numberedEntries(const QByteArray& folder) {
    QList<int> numbers;
    DIR* entries = opendir(folder.constData());
    if (entries == nullptr)
        return numbers;
    while (const dirent* entry = readdir(entries)) {
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9')
            numbers << static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
    }
    closedir(entries);
    return numbers;
}

Bytes pageSize() {
    return Bytes(sysconf(_SC_PAGESIZE));
}

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

} // namespace jobfit::measure
