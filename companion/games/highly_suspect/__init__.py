"""Private. All of Highly Suspect!"""
