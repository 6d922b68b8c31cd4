-- The asset that an order's total must be in, where the benefit does not say. Coupons of 0.1.0 keep
-- null, and so go on accepting a total in any asset.
ALTER TABLE coupons ADD total_asset text COLLATE "C";
