// Programs whose peaks are known: known-load KIND MEGABYTES SECONDS.

#include <chrono>
#include <cstring>
#include <fcntl.h>
#include <functional>
#include <map>
#include <string>
#include <sys/mman.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace {

struct Load {
    std::size_t bytes;
    double seconds;
};

void rest(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void spin(double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (std::chrono::steady_clock::now() < end) {
    }
}

void* fill(std::size_t bytes, int flags = MAP_PRIVATE | MAP_ANONYMOUS, int file = -1) {
    return std::memset(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, file, 0), 1, bytes);
}

void readAll(const void* memory, std::size_t bytes) {
    for (std::size_t offset = 0; offset < bytes; offset += 4096)
        static_cast<void>(static_cast<const volatile char*>(memory)[offset]);
}

void inChildren(int count, const std::function<void()>& work, bool waits = true) {
    for (int child = 0; child < count; ++child) {
        if (fork() == 0) {
            work();
            _exit(0);
        }
    }
    while (waits && wait(nullptr) > 0) {
    }
}

int writeFile(const std::string& path, std::size_t bytes) {
    const int file = open(path.c_str(), O_CREAT | O_RDWR, 0600);
    const std::vector<char> block(std::size_t{1} << 20, 1);
    for (std::size_t done = 0; done < bytes && write(file, block.data(), block.size()) > 0;)
        done += block.size();
    return file;
}

void sharedByForks(Load load) {
    fill(load.bytes);
    inChildren(6, [&] { rest(load.seconds); });
}

void sharedMapping(Load load) {
    const void* memory = fill(load.bytes, MAP_SHARED | MAP_ANONYMOUS);
    inChildren(3, [&] {
        readAll(memory, load.bytes);
        rest(load.seconds);
    });
}

void overwrittenByForks(Load load) {
    void* memory = fill(load.bytes / 3);
    inChildren(2, [&] {
        std::memset(memory, 2, load.bytes / 3);
        rest(load.seconds);
    });
}

void workers(Load load, int count) {
    inChildren(count, [&] {
        fill(load.bytes / static_cast<std::size_t>(count));
        rest(load.seconds);
    });
}

void spike(Load load) {
    fill(load.bytes / 4);
    rest(load.seconds / 2);
    inChildren(1, [&] {
        fill(load.bytes / 4 * 3);
        rest(0.1);
    });
    rest(load.seconds / 2);
}

void instantSpike(Load load) {
    rest(load.seconds / 2);
    munmap(fill(load.bytes), load.bytes);
    rest(load.seconds / 2);
}

void lateGrowth(Load load) {
    fill(load.bytes / 16 * 15);
    inChildren(1, [] {});
    rest(load.seconds);
    fill(load.bytes / 16);
    _exit(0);
}

void brieflyMappedFile(Load load) {
    const int file = writeFile("scratch", load.bytes);
    rest(load.seconds / 2);
    void* memory = mmap(nullptr, load.bytes, PROT_READ, MAP_SHARED, file, 0);
    readAll(memory, load.bytes);
    munmap(memory, load.bytes);
    rest(load.seconds / 2);
}

void orphan(Load load) {
    const auto worker = [&] {
        setsid();
        fill(load.bytes);
        rest(load.seconds);
    };
    inChildren(1, [&] { inChildren(1, worker, false); });
}

void busyThenIdle(Load load) {
    std::thread other(spin, load.seconds);
    spin(load.seconds);
    other.join();
    rest(load.seconds);
}

void scratchFile(Load load, const std::string& path) {
    close(writeFile(path, load.bytes));
    rest(load.seconds);
    unlink(path.c_str());
}

void unlinkedFile(Load load) {
    writeFile("scratch", load.bytes);
    unlink("scratch");
    rest(load.seconds);
}

void mappedFile(Load load, const std::string& path) {
    readAll(mmap(nullptr, load.bytes, PROT_READ, MAP_SHARED, writeFile(path, load.bytes), 0), load.bytes);
    rest(load.seconds);
    unlink(path.c_str());
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    const std::string inMemory = "/dev/shm/known-load-" + std::to_string(getpid());
    const std::map<std::string, std::function<void(Load)>> kinds{
        {"shared-by-forks", sharedByForks},
        {"shared-mapping", sharedMapping},
        {"overwritten-by-forks", overwrittenByForks},
        {"one-process", [](Load load) { workers(load, 1); }},
        {"private-workers", [](Load load) { workers(load, 3); }},
        {"many-workers", [](Load load) { workers(load, 200); }},
        {"spike", spike},
        {"instant-spike", instantSpike},
        {"late-growth", lateGrowth},
        {"briefly-mapped-file", brieflyMappedFile},
        {"orphan", orphan},
        {"busy-then-idle", busyThenIdle},
        {"serial", [](Load load) { spin(load.seconds); }},
        {"scratch-file", [](Load load) { scratchFile(load, "scratch"); }},
        {"unlinked-file", unlinkedFile},
        {"mapped-file", [](Load load) { mappedFile(load, "scratch"); }},
        {"tmpfs-file", [&](Load load) { scratchFile(load, inMemory); }},
        {"mapped-tmpfs-file", [&](Load load) { mappedFile(load, inMemory); }}};
    if (words.size() != 4 || !kinds.contains(words[1]))
        return 2;
    kinds.at(words[1])({std::stoul(words[2]) << 20, std::stod(words[3])});
    return 0;
}
