"""Private. The rules of Highly Suspect!"""
