//! Menu Renewal: the sets of dishes that were most often ordered together, for each course size.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    orders: Vec<String>,
    course: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 72411;
    type Answer = Vec<String>;

    /// Only a part of some order can be a course, and an order of L dishes has 2^L parts.
    /// O(N L 2^L).
    fn answer(&self) -> Vec<String> {
        let courses = self.course.iter().flat_map(|&size| self.favourites(size));
        courses.sorted().collect()
    }

    fn broken_promise(&self) -> Option<Words> {
        if !self.orders.iter().all(|order| order.chars().all_unique()) {
            return Some(Words::new(
                "no order has the same dish twice",
                "한 주문에 같은 메뉴가 두 번 들어 있지 않습니다",
            ));
        }
        self.answer().is_empty().then_some(Words::new(
            "at least one course can be made",
            "코스요리를 하나 이상 만들 수 있습니다",
        ))
    }

    /// Orders from a menu that is short enough for them to overlap.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut dishes = ('A'..='Z').collect_vec();
        draw.shuffle(&mut dishes);
        let longest = draw.count(2, 10);
        let spare = draw.pick(&[0, 1, 2, 4, 16]);
        dishes.truncate(longest + spare);
        let shortest = draw.pick(&[2, 2, longest]);
        let orders = (0..draw.count(2, 20))
            .map(|_| {
                draw.shuffle(&mut dishes);
                let length = shortest + draw.below(longest - shortest + 1);
                dishes[..length].iter().collect()
            })
            .collect();
        let share = draw.pick(&[30, 60, 100]);
        let course = (2..=10).filter(|_| draw.chance(share)).collect();
        Some(Self { orders, course })
    }
}

impl Input {
    /// The most ordered sets of so many dishes, among those that two or more guests ordered.
    fn favourites(&self, size: usize) -> Vec<String> {
        let parts = self
            .orders
            .iter()
            .flat_map(|order| order.chars().sorted().combinations(size));
        let guests_by_set = parts.map(String::from_iter).counts();
        let shared = guests_by_set.into_iter().filter(|&(_, guests)| guests >= 2);
        let most_ordered = shared.max_set_by_key(|&(_, guests)| guests);
        most_ordered.into_iter().map(|(set, _)| set).collect()
    }
}
