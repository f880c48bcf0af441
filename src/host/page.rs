//! Long lists, a page at a time.

/// One page of a list.
#[derive(Debug)]
pub(crate) struct Page<T> {
    pub items: Vec<T>,
    /// From 0.
    pub number: u64,
    pub pages: u64,
    pub total: u64,
}

impl<T> Page<T> {
    /// The page asked for, or the last one if the list has shrunk. `fetch` is told how many to skip.
    pub(super) fn fetch<E>(
        asked: u64,
        size: u64,
        total: u64,
        fetch: impl FnOnce(u64) -> Result<Vec<T>, E>,
    ) -> Result<Self, E> {
        let pages = total.div_ceil(size).max(1);
        let number = asked.min(pages - 1);
        Ok(Self { items: fetch(number * size)?, number, pages, total })
    }

    /// As [`Self::fetch`], for a list that is at hand whole.
    pub fn of(all: Vec<T>, asked: u64, size: u64) -> Self {
        let Ok(page) =
            Self::fetch::<std::convert::Infallible>(asked, size, all.len() as u64, |skip| {
                Ok(all.into_iter().skip(skip as usize).take(size as usize).collect())
            });
        page
    }
}
