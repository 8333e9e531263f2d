class ListNode(var `val`: Int = 0, var next: ListNode? = null)
